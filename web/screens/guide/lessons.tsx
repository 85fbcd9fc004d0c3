/** Plays a guide's script, and stops wherever there is something to say or to do. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playersOf } from "../../features/set-up/fields.tsx";
import { useQuickStart } from "../../features/set-up/quick-start.ts";
import { api } from "../../shared/api.ts";
import type { Sitter } from "../../shared/cast/looks.ts";
import { realClock } from "../../shared/clock.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { showAddress } from "../../shared/route.ts";
import { paced } from "../../shared/settings.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { GameRecord, Offered, View } from "../../shared/wire.ts";
import type { GamePage, Guide } from "../../table/game.ts";
import { Playback } from "../../table/model/playback.ts";
import { ContinueButton, Sheet } from "../../table/sheets.tsx";
import { Stage } from "../../table/stage.tsx";
import { rulesLeftOut, rulesShown, rulesTaught } from "./rules.ts";

interface Moment {
  /** Its place among the record's stops. */
  stop: number;
  view: View;
  isLearners: boolean;
}

interface LessonsProps {
  game: GamePage;
  name: string;
  offered: Offered;
  record: GameRecord;
  seats: Sitter[];
  /** After how many steps the record stops to be looked at. */
  stops: number[];
  /** The stop to begin at. */
  first: number;
}

export function Lessons({ game, name, offered, record, seats, stops, first }: LessonsProps) {
  const guide = game.guides[name];
  const lessons = useMemo(() => lessonsByStep(guide), []);
  const [, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const [playback] = useState(() => new Playback<Moment>({ game, clock: realClock, pace: paced, changed }));
  const [wanted, setWanted] = useState(first);
  const [isIntroduced, setIntroduced] = useState(first > 0);
  const fetched = useFetched(async () => {
    const { views, legal } = await api.position(record, stops[wanted], [0]);
    return { stop: wanted, view: views[0], isLearners: legal.length > 0 };
  }, wanted);
  useLayoutEffect(() => {
    if (fetched.value) playback.add(fetched.value);
    changed();
  }, [fetched.value]);
  useLayoutEffect(() => () => playback.stop(), []);

  const { now } = playback;
  const stop = now?.moment.stop ?? -1;
  const lesson = lessons.get(stops[stop]);
  const isLast = stop === stops.length - 1;
  const goesOnByItself = now !== null && isIntroduced && !isLast && !lesson && !now.moment.isLearners;
  useLayoutEffect(() => {
    if (now) showAddress(`#/guide/${name}/${stop}`);
    if (goesOnByItself) setWanted(stop + 1);
  }, [stop, goesOnByItself]);

  const hurry = () => {
    playback.skipRest();
    changed();
  };
  const stage = { game, seats, options: rulesShown(offered, guide), class: "narrated", notice: delayInWords(fetched) };
  if (!now) return <Stage {...stage} frame={null} status={[t("loading")]} />;
  const frame = { picture: now.picture, names: record.players };
  if (!isIntroduced) {
    const remarks = present([guide.remark && t(`${game.name}.guide.${guide.remark}`), rulesLeftOut(offered, guide)]);
    const sheet = (
      <Sheet brief title={t(`${game.name}.title`)} buttons={<ContinueButton press={() => setIntroduced(true)} />}>
        <p>{t(`${game.name}.guide.aim`)}</p>
        <p>{[...remarks, t("lesson.offered")].join(" ")}</p>
      </Sheet>
    );
    return <Stage {...stage} frame={frame} status={[t("guide")]} sheet={sheet} />;
  }
  if (isLast) {
    const onward = <PlayForReal offered={offered} guide={guide} />;
    const result = { onward, remark: t(`${game.name}.guide.done`) };
    return <Stage {...stage} frame={frame} result={now.hasRested ? result : undefined} hurry={hurry} />;
  }

  const hasGoneOn = wanted > stop;
  const goOn = () => {
    playback.skipRest();
    setWanted(stop + 1);
  };
  const status = lesson ? [t(`${game.name}.guide.${lesson}`)] : undefined;
  if (now.moment.isLearners) {
    const step = record.steps[stops[stop]];
    const choice = {
      name: `${stop}`,
      legal: [step],
      send: goOn,
      sent: hasGoneOn ? step : null,
      nudge: t("lesson.nudge"),
    };
    // The game's own sentence would offer a choice that there is not.
    const wish = status ?? [t("lesson.next", { step: game.coaching.stepInWords(step) })];
    return (
      <Stage {...stage} frame={{ ...frame, choice, advised: step }} status={hasGoneOn ? [t("step.sent")] : wish} />
    );
  }
  const actions = lesson && !hasGoneOn ? [{ name: "continue", label: t("continue"), press: goOn, primary: true }] : [];
  return <Stage {...stage} frame={{ ...frame, actions }} status={status} hurry={lesson ? undefined : hurry} />;
}

function PlayForReal({ offered, guide }: { offered: Offered; guide: Guide }) {
  const { start, isBusy, trouble, keyField } = useQuickStart(offered.name, playersOf(offered).default);
  const press = () => start(rulesTaught(offered, guide));
  return (
    <>
      <Button name="play" label={t("lesson.play")} press={press} busy={isBusy} primary />
      {keyField}
      {trouble && <Alarm>{trouble}</Alarm>}
    </>
  );
}

/** Each lesson, by the number of steps before it. */
function lessonsByStep({ script }: Guide): Map<number, string> {
  const lessons = new Map<number, string>();
  for (const [index, entry] of script.entries())
    if (typeof entry !== "string") lessons.set(index - lessons.size, entry.lesson);
  return lessons;
}
