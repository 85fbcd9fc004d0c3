/** The companion: follows a game at a real table, as far as one player sees it. */

import "./companion.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type CompanionGame, companionGames } from "../../features/records/companion-games.ts";
import { companionSeats } from "../../features/records/companion-seats.ts";
import { GAMES, gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Button, classes, IconButton } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { present } from "../../shared/lists.ts";
import { useNoReload } from "../../shared/release.ts";
import type { Routed } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords, Trouble } from "../../shared/trouble.tsx";
import { useWakeLock } from "../../shared/wake-lock.ts";
import type { Advice, Continuation } from "../../shared/wire.ts";
import { advisedInWords, reasonInWords } from "../../table/advice.ts";
import { complain } from "../../table/complaints.ts";
import type { GamePage } from "../../table/game.ts";
import type { Picture } from "../../table/model/playback.ts";
import { Stage } from "../../table/stage.tsx";
import { Controls } from "./controls.tsx";
import { EntriesDialog } from "./entries.tsx";
import { Keeping, Menu } from "./menu.tsx";
import { isLead } from "./notes.ts";
import { SetUp } from "./set-up.tsx";
import { type Following, useFollowing } from "./use-following.ts";
import { useObjection } from "./use-objection.ts";
import { entryInWords } from "./words.ts";

/** For so many milliseconds, an answer is not missed. */
const BLINK = 300;

/** The address names a companion game, or the game of a new one. */
export function CompanionScreen({ path: [name = ""] }: Routed) {
  if (GAMES.has(name)) return <SetUp game={name} />;
  const saved = companionGames.find(name);
  return saved ? <Companion saved={saved} /> : <Trouble words={t("companion.unknown")} />;
}

function Companion({ saved }: { saved: CompanionGame }) {
  const [game, names] = [gameNamed(saved.game), saved.players];
  const following = useFollowing(saved, game.keypad);
  const { fetched, wanted, correction } = following;
  const picture = usePicture(fetched.value);
  const [menu, entries] = [useDialog(), useDialog()];
  const objection = useObjection(game.keypad, following);
  useWakeLock(!saved.isOver);
  useNoReload(!saved.isOver);

  const [advised, setAdvised] = useState<{ advice: Advice; on: Continuation } | null>(null);
  const advice = wanted && !objection.words && advised?.on === fetched.value ? advised?.advice : undefined;
  const on = fetched.value;
  const isOwnChoice = on && wanted?.view.actor === saved.seat;
  const askCoach = () => on && api.recordHint(on.record).then((got) => setAdvised({ advice: got, on }), complain);

  const press = (key: string) => {
    objection.judge(key);
    if (following.isPossible(key)) following.press(key);
  };
  const result = {
    onward: (
      <>
        <Keeping saved={saved} fetched={fetched} />
        <Button name="again" label={t("result.again")} press={() => companionGames.begin(saved)} />
      </>
    ),
  };
  const isEnded = Boolean(wanted?.view.is_over && !wanted.legal.length);
  const status = useStatus(statusOf(game, saved, following, advice));
  return (
    <Stage
      game={game}
      seats={companionSeats(names, saved.seat)}
      options={picture?.view.options ?? saved.options}
      class={classes("companion", {
        "own-choice": isOwnChoice && !correction,
        correcting: correction,
        advised: advice,
        coached: advice,
        behind: !fetched.isCurrent,
        ended: isEnded,
      })}
      frame={picture && { picture, names, isPicture: true, advised: advice?.step }}
      status={isEnded ? undefined : status}
      result={isEnded ? result : undefined}
      notice={
        (!fetched.isCurrent && delayInWords(fetched)) ||
        (companionGames.isLasting(saved.id) ? null : t("companion.unsaved"))
      }
      tidings={objection.words}
      tools={<IconButton name="more" label={t("companion.menu")} press={menu.open} />}
      controls={
        <Controls
          keypad={game.keypad}
          saved={saved}
          following={{ ...following, press }}
          advised={advice ? game.keypad.keysOf(advice.step) : []}
          askCoach={isOwnChoice && !correction ? askCoach : undefined}
          openEntries={entries.open}
        />
      }
    >
      {menu.isOpen && <Menu saved={saved} fetched={fetched} close={menu.close} />}
      {entries.isOpen && (
        <EntriesDialog keypad={game.keypad} saved={saved} following={following} close={entries.close} />
      )}
    </Stage>
  );
}

/** Nothing for the moment between a key and the server's answer. */
function statusOf(game: GamePage, { entries, players: names }: CompanionGame, following: Following, advice?: Advice) {
  const { wanted, typed, correction, snag, isCollecting } = following;
  if (isCollecting) return [t("companion.collecting")];
  if (snag) return [t("companion.snag")];
  if (!wanted?.legal.length) return null;
  if (advice) return [t("coach.step", { step: advisedInWords(game, advice) }), reasonInWords(game, advice, names)];
  const replaced = correction?.entries ? entries[correction.place] : null;
  return present([
    replaced && t("companion.instead", { entry: entryInWords(game.keypad, replaced, names) }),
    wanted.legal.some(isLead) ? t("companion.ask.lead") : game.keypad.question(wanted, typed, names),
  ]);
}

/** The last question stands for a blink, so that nothing flickers on a good line and nothing misleads on a slow one. */
function useStatus(sentences: string[] | null): string[] {
  const said = useRef([t("loading")]);
  const [isOverdue, setOverdue] = useState(false);
  useLayoutEffect(() => {
    setOverdue(false);
    const timer = sentences ? undefined : setTimeout(() => setOverdue(true), BLINK);
    return () => clearTimeout(timer);
  }, [!sentences]);
  said.current = sentences ?? (isOverdue ? [t("companion.checking")] : said.current);
  return said.current;
}

/** Only a step on from what was shown is news. */
function usePicture(answer: Continuation | undefined): Picture | null {
  const shown = useRef(answer);
  return useMemo(() => {
    const before = shown.current;
    shown.current = answer;
    if (!answer) return null;
    const isOnward = before?.record.steps.every((step, place) => answer.record.steps[place] === step);
    return { view: answer.view, before: before && isOnward ? before.view : null };
  }, [answer]);
}
