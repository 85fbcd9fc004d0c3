/** Where a game is shown: its board, what is wanted of you, and the log. A table, a replay and a guide all use it. */

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { looksOf } from "../shared/cast/looks.ts";
import { type Action, Button, classes, IconButton, Sentences } from "../shared/controls.tsx";
import { covered, Dialog, openDialogs, useDialog } from "../shared/dialog.tsx";
import { type Call, useTitle } from "../shared/hooks.ts";
import { present } from "../shared/lists.ts";
import { t, wordsFor } from "../shared/texts.ts";
import type { Advice, Options } from "../shared/wire.ts";
import { advisedInWords, reasonInWords } from "./advice.ts";
import { useBoardSize } from "./board-size.ts";
import { complaint } from "./complaints.ts";
import { Looks } from "./faces.tsx";
import type { GamePage } from "./game.ts";
import { Header } from "./header.tsx";
import { type Aside, isOfTheGame, type Line, Log, useLines, Voice } from "./log.tsx";
import { Moving } from "./motion.tsx";
import { Reactions } from "./reactions.tsx";
import { type Afterwards, Result, verdict } from "./sheets.tsx";
import { ignoreDoubleTap } from "./taps.ts";
import { type Frame, type Onlooker, useScene } from "./use-scene.ts";
import { useSounds } from "./use-sounds.ts";

export interface StageProps {
  game: GamePage;
  options: Options;
  /** Without one, nothing of the game is in the page. */
  frame: Frame | null;
  /** Stands in place of the game's own sentence. */
  status?: string[];
  /** Set where the viewer is none of the players. */
  onlooker?: Onlooker;
  /** Lies over the board. */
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
  const seats = props.frame?.seats ?? props.frame?.names.map((name) => ({ name })) ?? [];
  return (
    <Looks value={looksOf(seats)}>
      <Staged {...props} />
    </Looks>
  );
}

function Staged(props: StageProps) {
  const { game, frame, result, onlooker } = props;
  const [picture, choice, names] = [frame?.picture, frame?.choice, frame?.names ?? []];
  const stage = useRef<HTMLElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const size = useBoardSize(board);
  const { scene, draft, explanation, askCoach } = useScene(game, frame, onlooker);
  const lines = useLines(picture?.view, names, props.asides);
  const news = lines.filter(({ place }) => place >= (picture?.before?.history.length ?? Infinity));
  const [isResultAside, setResultAside] = useState(false);
  useLayoutEffect(() => setResultAside(false), [!result]);

  const isMyTurn = Boolean(scene?.legal.length);
  const prompt = scene && game.prompt(scene);
  const advice = isMyTurn && frame && draft?.advice ? adviceInWords(game, draft.advice, frame) : null;
  const ownStatus = scene?.view.is_over ? verdict(scene.view, names) : prompt?.status;
  const [first, ...more] = props.status ?? advice ?? present([ownStatus]);
  const status = present([
    onlooker === "spectator" && frame && !frame.picture.view.is_over && t("board.watching"),
    frame?.addressee ? t("addressed", { name: frame.addressee, sentence: first }) : first,
    ...more,
  ]);

  const showResult = { name: "result", label: t("result.show"), press: () => setResultAside(false), primary: true };
  const actions = [
    ...(frame?.actions ?? []),
    ...(prompt?.actions ?? []),
    ...(result && isResultAside ? [showResult] : []),
  ];
  const sheet =
    result && picture && !isResultAside ? (
      <Result
        game={game}
        view={onlooker ? { ...picture.view, seat: null } : picture.view}
        names={names}
        {...result}
        close={() => setResultAside(true)}
      />
    ) : (
      props.sheet
    );

  const isAllResult = result && !props.controls && actions.length === 0;

  useTitle(game.name, props.calls || isMyTurn);
  useSounds(game, picture, isMyTurn);
  useLeadingFocus(stage, Boolean(sheet), [picture?.view.history.length, draft, isMyTurn, !size]);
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
        "with-result": isAllResult,
        coached: advice,
      })}
      onClickCapture={ignoreDoubleTap}
      onKeyDown={(event) => event.key === "Escape" && scene?.revise({})}
    >
      {props.banners && <div class="banners">{props.banners}</div>}
      <Header game={game} options={props.options}>
        {props.tools}
        <LogButton lines={lines} />
      </Header>
      <p class="status" tabIndex={-1}>
        <span>
          <Sentences of={status} />
        </span>
      </p>
      <div class="table">
        <p class="notice" role="alert">
          {props.notice}
        </p>
        <div ref={board} class="board" {...covered(Boolean(sheet))}>
          {scene && size && (
            <svg
              key={scene.view.seat}
              viewBox={`0 0 ${size.width} ${size.height}`}
              role="group"
              aria-label={t("board")}
            >
              <Moving size={size} moment={scene.view.history.length}>
                <game.Board scene={scene} size={size} />
              </Moving>
            </svg>
          )}
        </div>
        {picture && <Reactions game={game} picture={picture} names={names} />}
        <div class="over-board">{sheet}</div>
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
          <ButtonsOrNews actions={actions} news={news.length ? news.slice(-2) : lines.filter(isOfTheGame).slice(-1)} />
        </div>
      )}
      <section class="side-log" tabIndex={0} aria-label={t("log")}>
        <Log lines={lines} />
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

function LogButton({ lines }: { lines: Line[] }) {
  const { isOpen, open, close } = useDialog();
  return (
    <>
      <IconButton name="log" label={t("log")} press={open} />
      {isOpen && (
        <Dialog title={t("log")} close={close}>
          <Log lines={lines} />
        </Dialog>
      )}
    </>
  );
}

/** A reason and the chances come from the seat's secrets, and may give them away. */
function adviceInWords(game: GamePage, advice: Advice, { names, choice }: Frame): string[] {
  const [step, reason] = choice?.isWatched
    ? [game.coaching.stepInWords(advice.step), t("coach.reasonKept", { button: t(`${game.name}.secret.show`) })]
    : [advisedInWords(game, advice), reasonInWords(game, advice, names)];
  return [t("coach.step", { step }), reason];
}

/** Leads the keyboard to where the choice goes on whenever `cue` changes, and parks it on the status in between. */
function useLeadingFocus(stage: RefObject<HTMLElement | null>, isCovered: boolean, cue: unknown[]): void {
  const lead = () => {
    const next = [...(stage.current?.querySelectorAll<HTMLElement>("[data-next], .actions .primary:enabled") ?? [])];
    if (isCovered || openDialogs.peek() || next.some((control) => control === document.activeElement)) return;
    (next[0] ?? stage.current?.querySelector<HTMLElement>(".status"))?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".status, .board, .actions:not(.replay-controls)")) lead();
  }, cue);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) lead();
  });
}
