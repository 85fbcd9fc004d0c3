/** The companion: follows a game at a real table, as far as one player sees it. */

import "./companion.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type CompanionGame, companionGames } from "../../features/records/companion-games.ts";
import { companionSeats } from "../../features/records/companion-seats.ts";
import { GAMES, gameNamed } from "../../games/index.ts";
import { Button, classes, IconButton } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { useNoReload } from "../../shared/release.ts";
import type { Routed } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords, Trouble } from "../../shared/trouble.tsx";
import { useWakeLock } from "../../shared/wake-lock.ts";
import type { Continuation } from "../../shared/wire.ts";
import { advisedInWords, reasonInWords } from "../../table/advice.ts";
import { READING_TIME } from "../../table/complaints.ts";
import type { Picture } from "../../table/model/playback.ts";
import { Stage } from "../../table/stage.tsx";
import { Controls } from "./controls.tsx";
import { EndingCard, useEnding } from "./ending.tsx";
import { EntriesDialog } from "./entries.tsx";
import { Keeping, Menu } from "./menu.tsx";
import { SetUp } from "./set-up.tsx";
import { useAdvice } from "./use-advice.ts";
import { useFollowing, type WrongKeys } from "./use-following.ts";
import { useReason } from "./use-reason.ts";
import { useStatus } from "./use-status.ts";

/** The address names a companion game, or the game of a new one. */
export function CompanionScreen({ path: [name = ""] }: Routed) {
  if (GAMES.has(name)) return <SetUp game={name} />;
  const saved = companionGames.find(name);
  return saved ? <Companion saved={saved} /> : <Trouble words={t("companion.unknown")} />;
}

function Companion({ saved }: { saved: CompanionGame }) {
  const [game, names] = [gameNamed(saved.game), saved.players];
  const following = useFollowing(saved, game.keypad);
  const [{ fetched, wanted }, { correction }] = [following, saved];
  const picture = usePicture(fetched.value);
  const [menu, entries] = [useDialog(), useDialog()];
  const [refused, setRefused] = useRefusedKeys();
  const objection = useReason(game.keypad, wanted?.view === refused?.wanted.view ? refused : null, names);
  const { ending, goOn, close } = useEnding(game.keypad, fetched.value?.view, fetched.isCurrent && !correction);
  useWakeLock(!saved.isOver);
  useNoReload(!saved.isOver);

  const on = fetched.value;
  const isOwnChoice = wanted?.view.actor === saved.seat && !correction;
  const coach = useAdvice(isOwnChoice ? on?.record : undefined);
  const advice = objection ? null : coach.advice;
  const askCoach = () => {
    setRefused(null);
    return coach.ask();
  };

  const press = (key: string) => {
    const wrong = following.objectionTo(key);
    setRefused(wrong);
    if (!wrong) following.press(key);
    goOn();
  };
  const result = {
    onward: (
      <>
        <Keeping saved={saved} fetched={fetched} />
        <Button name="again" label={t("result.again")} press={() => companionGames.begin(saved)} />
      </>
    ),
  };
  const isEnded = Boolean(wanted?.view.is_over && !wanted.legal.length && !correction);
  const question = useStatus(game.keypad, saved, following);
  const status = advice
    ? [t("coach.step", { step: advisedInWords(game, advice) }), reasonInWords(game, advice, names)]
    : question;
  return (
    <Stage
      game={game}
      seats={companionSeats(names, saved.seat)}
      options={picture?.view.options ?? saved.options}
      class={classes("companion", {
        "own-choice": isOwnChoice,
        correcting: correction,
        advised: advice,
        coached: advice,
        collecting: following.isCollecting,
        behind: !fetched.isCurrent,
        ended: isEnded,
      })}
      frame={picture && { picture, names, isPicture: true, advised: advice ?? undefined }}
      status={isEnded ? undefined : status}
      result={isEnded ? result : undefined}
      notice={
        (!fetched.isCurrent && delayInWords(fetched)) ||
        (companionGames.isLasting(saved.id) ? null : t("companion.unsaved"))
      }
      tidings={objection && `${objection} ${t("companion.ifItHappened")}`}
      tools={<IconButton name="more" label={t("companion.menu")} press={menu.open} />}
      controls={
        <Controls
          keypad={game.keypad}
          saved={saved}
          following={{ ...following, press }}
          advised={advice ? game.keypad.keysOf(advice.step) : []}
          askCoach={isOwnChoice ? askCoach : undefined}
          openEntries={entries.open}
        />
      }
    >
      {ending && on && !correction && (
        <EndingCard game={game} view={on.view} names={names} ending={ending} close={close} />
      )}
      {!picture && fetched.failure?.isPassing && <p class="no-board">{t("companion.noBoard")}</p>}
      {menu.isOpen && <Menu saved={saved} fetched={fetched} close={menu.close} />}
      {entries.isOpen && (
        <EntriesDialog keypad={game.keypad} saved={saved} following={following} close={entries.close} />
      )}
    </Stage>
  );
}

/** The keys that were last refused at a touch, for as long as it takes to read why. */
function useRefusedKeys() {
  const [refused, setRefused] = useState<WrongKeys | null>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRefused(null), READING_TIME);
    return () => clearTimeout(timer);
  }, [refused]);
  return [refused, setRefused] as const;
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
