/** Where a game is shown: its board, what is wanted of you, and the log. A table, a replay and a guide all use it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { looksOf, type Sitter } from "../shared/cast/looks.ts";
import { type Action, Button, classes, IconButton, Sentences } from "../shared/controls.tsx";
import { BoardScale } from "../shared/drawing.tsx";
import { type Call, useTitle } from "../shared/hooks.ts";
import { t, wordsFor } from "../shared/texts.ts";
import { isTyping } from "../shared/typing.ts";
import type { Options } from "../shared/wire.ts";
import { useBoardSize } from "./board-size.ts";
import { complaint } from "./complaints.ts";
import { Confetti } from "./confetti.tsx";
import { Looks, useLooks } from "./faces.tsx";
import type { GamePage } from "./game.ts";
import { Header } from "./header.tsx";
import { type Aside, isOfTheGame, type Line, Log, LogButton, useLines, Voice } from "./log.tsx";
import { finishAnimations, Moving, settleUnder } from "./motion.tsx";
import { Reactions } from "./reactions.tsx";
import { type Afterwards, isWon, Result } from "./result.tsx";
import { hush } from "./sounds.ts";
import { addressed, adviceInWords, gameStatus } from "./status.ts";
import { ignoreDoubleTap, markPress } from "./taps.ts";
import { useLeadingFocus } from "./use-leading-focus.ts";
import { type Frame, type Onlooker, useScene } from "./use-scene.ts";
import { useSounds } from "./use-sounds.ts";

export interface StageProps {
  game: GamePage;
  options: Options;
  /** For the header, such as "Daily game". */
  occasion?: string;
  /** Without one, nothing of the game is in the page. */
  frame: Frame | null;
  /** Without them, the faces follow from the frame's names. */
  seats?: Sitter[];
  /** Stands in place of the game's own sentence. */
  status?: string[];
  /** Stands before the game's own sentence. */
  task?: string;
  /** Set where the viewer is none of the players. */
  onlooker?: Onlooker;
  /** Takes room beside the board, which is then only to be looked at. */
  sheet?: ComponentChildren;
  /** Shows who has won and why. */
  result?: Afterwards;
  /** What is wrong, for as long as it is. */
  notice?: string | null;
  /** What has just happened, for a few seconds. */
  tidings?: string | null;
  /** Stand above everything. */
  banners?: ComponentChildren;
  /** For the log. */
  asides?: Aside[];
  /** The log is not copied as notes, which would open as a game in which the coach gives hints. */
  withoutNotes?: boolean;
  /** Stands before a player's buttons. */
  takeback?: ComponentChildren;
  /** Whether the tab calls its owner, though the board may not have got to their turn yet. */
  calls?: Call;
  /** Called at a touch on the board while there is nothing to choose. */
  hurry?: () => void;
  /** More buttons for the header. */
  tools?: ComponentChildren;
  /** Stand where a player's buttons would. */
  controls?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Stage(props: StageProps) {
  const seats = props.seats ?? props.frame?.names.map((name) => ({ name })) ?? [];
  const looks = useMemo(() => looksOf(seats), [JSON.stringify(seats)]);
  return (
    <Looks value={looks}>
      <Staged {...props} />
    </Looks>
  );
}

function Staged(props: StageProps) {
  const { game, frame, result, onlooker } = props;
  const [picture, choice, names] = [frame?.picture, frame?.choice, frame?.names ?? []];
  const looks = useLooks();
  const stage = useRef<HTMLElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const size = useBoardSize(board);
  const [isResultAside, setResultAside] = useState(false);
  useLayoutEffect(() => setResultAside(false), [!result]);
  const hasResult = Boolean(result && picture && !isResultAside);
  const hasSheet = hasResult || Boolean(props.sheet);
  const shown = frame && hasSheet ? { ...frame, isPicture: true } : frame;
  const { scene, draft, explanation, askCoach } = useScene(game, shown, onlooker);
  const lines = useLines(picture?.view, names, props.asides);
  const newsFrom = picture?.before?.history.length ?? Infinity;
  const news = lines.filter(({ place }) => place >= newsFrom);
  // While the board plays the end of a round or a race, no words give the outcome away.
  const isInSuspense = Boolean(picture?.before && picture.view.actor === null && !result && !props.sheet);
  const told = isInSuspense ? lines.filter(({ place }) => place < newsFrom) : lines;
  const noted = props.withoutNotes ? undefined : picture?.view;

  const isMyTurn = Boolean(scene?.legal.length);
  const prompt = scene && game.prompt(scene, looks);
  const advice = isMyTurn && frame && draft?.advice ? adviceInWords(game, draft.advice, frame) : null;
  const sentences = props.status ?? advice ?? gameStatus(frame, [props.task, prompt?.status], isInSuspense);
  const status = addressed(sentences, frame, onlooker === "spectator");

  const showResult = { name: "result", label: t("result.show"), press: () => setResultAside(false), primary: true };
  const actions = [
    ...(frame?.actions ?? []),
    ...(prompt?.actions ?? []),
    ...(result && isResultAside ? [showResult] : []),
  ];
  const ended = result && picture && (onlooker ? { ...picture.view, seat: null } : picture.view);
  const isTelevision = onlooker === "television";
  const putAside = isTelevision ? undefined : () => setResultAside(true);
  const sheet =
    ended && hasResult ? <Result game={game} view={ended} names={names} {...result} close={putAside} /> : props.sheet;

  const mayHurry = !isMyTurn && !hasSheet && !choice;
  const isWorthHurrying = isInSuspense || looks.some(({ isBot }, seat) => isBot && seat === picture?.view.actor);
  const hurry = () => {
    if (!mayHurry) return;
    finishAnimations(board.current);
    hush();
    props.hurry?.();
  };
  // `land` leaves out keys, and a touch on a piece that is moving.
  const skipAnimations = () => isMyTurn && finishAnimations(board.current);
  const land = (event: PointerEvent) => markPress(event) && isMyTurn && settleUnder(event.target, board.current);

  useTitle(game.name, props.calls || isMyTurn);
  useSounds(game, picture, isMyTurn, ended || undefined);
  useLeadingFocus(stage, hasSheet || isTelevision, [picture?.view.history.length, draft, isMyTurn, !size]);
  useLayoutEffect(() => {
    complaint.value = null;
    document.documentElement.classList.add("at-a-table");
    return () => document.documentElement.classList.remove("at-a-table");
  }, []);

  return (
    <main
      ref={stage}
      class={classes("stage", game.name, props.class ?? {}, {
        "my-turn": isMyTurn,
        "with-result": hasResult,
        "all-sheet": hasSheet && picture && !props.controls && actions.length === 0,
        coached: advice,
      })}
      onPointerDown={land}
      onClickCapture={ignoreDoubleTap}
      onKeyDown={(event) => event.key === "Escape" && !isTyping() && scene?.revise({})}
    >
      {props.banners && <div class="banners">{props.banners}</div>}
      {!isTelevision && (
        <Header game={game} options={props.options} occasion={props.occasion}>
          {props.tools}
          <LogButton lines={told} view={noted} names={names} />
        </Header>
      )}
      <p class="status" tabIndex={-1} onKeyDown={({ key, repeat }) => key === "ArrowRight" && !repeat && hurry()}>
        <span>
          <Sentences of={status} />
        </span>
      </p>
      <div class="table">
        <p class="notice" role="alert">
          {props.notice}
        </p>
        <div ref={board} class="board" onClick={hurry} onClickCapture={skipAnimations} onKeyDown={skipAnimations}>
          {scene && size && (
            <svg
              key={scene.view.seat}
              viewBox={`0 0 ${size.width} ${size.height}`}
              role="group"
              aria-label={t("board")}
            >
              <Moving size={size} moment={scene.view.history.length}>
                <BoardScale value={size.scale}>
                  <game.Board scene={scene} size={size} />
                </BoardScale>
              </Moving>
            </svg>
          )}
        </div>
        {picture && <Reactions game={game} picture={picture} />}
        <div class="sheet-place">{sheet}</div>
        {ended && picture.before && isWon(ended) && <Confetti />}
        <div class="messages">
          <p class="hint" role="alert">
            {explanation ?? (complaint.value ? wordsFor(complaint.value) : props.tidings)}
          </p>
        </div>
      </div>
      {props.controls ?? (
        <div class={classes("actions", { "with-peek": frame?.actions?.some(({ name }) => name === "peek") })}>
          {props.takeback}
          {isMyTurn && choice?.advise && (
            <IconButton key={choice.name} name="hint" label={t("coach.hint")} press={askCoach} />
          )}
          <ButtonsOrNews
            actions={actions}
            news={isInSuspense || hasSheet ? [] : news.length ? news.slice(-2) : lines.filter(isOfTheGame).slice(-1)}
          />
          {props.hurry && mayHurry && isWorthHurrying && <IconButton name="hurry" label={t("hurry")} press={hurry} />}
        </div>
      )}
      <section class="side-log" tabIndex={0} aria-label={t("log")}>
        <Log lines={told} view={noted} names={names} />
      </section>
      <Voice
        seat={picture?.view.seat}
        picture={picture}
        news={news.map(({ words }) => words)}
        status={isMyTurn || (props.status && picture && !choice) ? status : []}
      />
      {props.children}
    </main>
  );
}

function ButtonsOrNews({ actions, news }: { actions: Action[]; news: Line[] }) {
  if (actions.length) return actions.map((action) => <Button key={action.name} {...action} />);
  return (
    <p class="soft news">
      <Sentences of={news.map(({ words }) => words)} />
    </p>
  );
}
