/** A guided game: a script of steps on the real rules. The learner sits in seat 0, and is offered only the script's step. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../games/index.ts";
import { api } from "../shared/api.ts";
import { realClock } from "../shared/clock.ts";
import { useFetched } from "../shared/hooks.ts";
import { range } from "../shared/lists.ts";
import { type Routed, showAddress } from "../shared/route.ts";
import { paced } from "../shared/settings.ts";
import { t } from "../shared/texts.ts";
import { Awaiting, delayInWords, Trouble } from "../shared/trouble.tsx";
import type { GameRecord, Position, View } from "../shared/wire.ts";
import type { GamePage, Guide } from "../table/game.ts";
import { Playback } from "../table/model/playback.ts";
import { ContinueButton, Sheet } from "../table/sheets.tsx";
import { Stage } from "../table/stage.tsx";

export function GuideScreen({ path: [name = "", firstStop] }: Routed) {
  const game = [...GAMES.values()].find(({ guides }) => Object.keys(guides).includes(name));
  return game ? (
    <Opening game={game} name={name} firstStop={Number(firstStop) || 0} />
  ) : (
    <Trouble words={t("error.404")} />
  );
}

function Opening({ game, name, firstStop }: { game: GamePage; name: string; firstStop: number }) {
  const { options, script } = game.guides[name];
  const steps = script.filter((entry) => typeof entry === "string");
  const players = range(options.players).map((seat) => (seat ? t("guide.bot", { number: seat }) : t("guide.learner")));
  const record = { format: 1, game: game.name, options, players, steps };
  const fetched = useFetched(() => api.position(record, 0, [0]));
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const first = Math.max(0, Math.min(Math.trunc(firstStop), fetched.value.stops.length - 1));
  return <Lessons game={game} name={name} record={record} opening={fetched.value} first={first} />;
}

interface Moment {
  /** Its place among the record's stops. */
  stop: number;
  view: View;
  isLearners: boolean;
}

function Lessons({
  game,
  name,
  record,
  opening,
  first,
}: {
  game: GamePage;
  name: string;
  record: GameRecord;
  opening: Position;
  first: number;
}) {
  const { stops } = opening;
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

  const stage = { game, options: opening.views[0].options, class: "narrated", notice: delayInWords(fetched) };
  if (!now) return <Stage {...stage} frame={null} status={[t("loading")]} />;
  const frame = { picture: now.picture, names: record.players };
  if (!isIntroduced) {
    const sheet = (
      <Sheet brief title={t(`${game.name}.title`)} buttons={<ContinueButton press={() => setIntroduced(true)} />}>
        <p>{t(`${game.name}.guide.aim`)}</p>
        {guide.remark && <p>{t(`${game.name}.guide.${guide.remark}`)}</p>}
        <p>{t("guide.offered")}</p>
      </Sheet>
    );
    return <Stage {...stage} frame={frame} status={[t("guide")]} sheet={sheet} />;
  }
  if (isLast) {
    const onward = (
      <a class="button primary" href={`#/new/${game.name}`}>
        {t("guide.play")}
      </a>
    );
    const result = { onward, remark: t(`${game.name}.guide.done`) };
    return <Stage {...stage} frame={frame} result={now.hasRested ? result : undefined} />;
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
      nudge: t("guide.nudge"),
    };
    // The game's own sentence would offer a choice that there is not.
    const wish = status ?? [t("guide.next", { step: game.coaching.stepInWords(step) })];
    return <Stage {...stage} frame={{ ...frame, choice }} status={hasGoneOn ? [t("step.sent")] : wish} />;
  }
  const actions = lesson && !hasGoneOn ? [{ name: "continue", label: t("continue"), press: goOn, primary: true }] : [];
  return <Stage {...stage} frame={{ ...frame, actions }} status={status} />;
}

/** Each lesson, by the number of steps before it. */
function lessonsByStep({ script }: Guide): Map<number, string> {
  const lessons = new Map<number, string>();
  for (const [index, entry] of script.entries())
    if (typeof entry !== "string") lessons.set(index - lessons.size, entry.lesson);
  return lessons;
}
