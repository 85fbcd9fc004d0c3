/** Steps through a finished game or an opened file, as one seat saw it or with everything open. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { slipInWords } from "../features/coach/findings.tsx";
import { LUCK } from "../features/coach/fortunes.tsx";
import { Review } from "../features/coach/review.tsx";
import { useHint } from "../features/coach/use-hint.ts";
import { costliest, useStudy } from "../features/coach/use-study.ts";
import { wholeGame } from "../features/journal/games.ts";
import { recordOf } from "../features/journal/record-of.ts";
import { PlayOn } from "../features/play-on/play-on.tsx";
import { CarryOn } from "../features/records/carry-on.tsx";
import { FILE, isPartial, openedRecord } from "../features/records/opened.ts";
import { gameNamed } from "../games/index.ts";
import { api } from "../shared/api.ts";
import type { Sitter } from "../shared/cast/looks.ts";
import { classes, IconButton, Select } from "../shared/controls.tsx";
import { openDialogs } from "../shared/dialog.tsx";
import { widthOf } from "../shared/drawing.tsx";
import { useFetched, useWindowEvent } from "../shared/hooks.ts";
import { last, lastIndexWhere, present, range } from "../shared/lists.ts";
import { Refused, UNKNOWN } from "../shared/refused.ts";
import { type Routed, showAddress } from "../shared/route.ts";
import { saveRecord } from "../shared/saving.ts";
import { shortNames } from "../shared/short-names.ts";
import { t } from "../shared/texts.ts";
import { Awaiting, delayInWords } from "../shared/trouble.tsx";
import type { GameRecord, View } from "../shared/wire.ts";
import type { GamePage } from "../table/game.ts";
import { leadsTo, type Picture } from "../table/model/playback.ts";
import { tellFrom } from "../table/sentences.ts";
import { Interlude } from "../table/sheets.tsx";
import { Stage } from "../table/stage.tsx";

const OPEN = "open";

export const ReplayScreen = ({ path }: Routed) => <LookBack route="replay" path={path} />;

/** A replay with the coach beside it. */
export const ReviewScreen = ({ path }: Routed) => <LookBack route="review" path={path} />;

type LookBackProps = Routed & { route: "replay" | "review" };

function LookBack({ route, path }: LookBackProps) {
  const fetched = useFetched(async () => {
    const { record, seats } = await gameAt(path[0] ?? "");
    return { record, seats, stops: (await api.position(record, 0, [])).stops };
  });
  return fetched.value ? <Replay route={route} path={path} {...fetched.value} /> : <Awaiting fetched={fetched} />;
}

/** A record has the names, but not the faces. The journal has both, also once a table is gone. */
async function gameAt(source: string): Promise<{ record: GameRecord; seats: Sitter[] }> {
  if (source === FILE) {
    const record = openedRecord();
    if (!record) throw new Refused(UNKNOWN);
    return { record, seats: record.players.map((name) => ({ name })) };
  }
  const own = await wholeGame(source);
  if (own) return { record: recordOf(own), seats: own.seats };
  const [record, { seats }] = await Promise.all([api.record(source), api.glance(source)]);
  return { record, seats };
}

interface Place {
  stop: number;
  /** A seat's number, or `OPEN`. */
  eyes: string;
  /** Whether it was reached by one step on, which halts at the end of a round or a race. */
  halts: boolean;
}

type ReplayProps = LookBackProps & { record: GameRecord; stops: number[]; seats: Sitter[] };

function Replay({ route, path, record, stops, seats }: ReplayProps) {
  const [source, firstStop, firstEyes, topic] = path;
  const [game, lastStop] = [gameNamed(record.game), stops.length - 1];
  const names = seats.map(({ name }) => name);
  const within = (stop: number) => Math.max(0, Math.min(Math.trunc(stop), lastStop));
  const { seat: only = null } = record;
  const isOnlookers = isPartial(record) && only === null;
  const [place, setPlace] = useState<Place>({
    stop: within(Number(firstStop) || 0),
    eyes: only !== null ? String(only) : names[Number(firstEyes)] === undefined ? OPEN : firstEyes,
    halts: false,
  });
  const [studied, setStudied] = useState(Number(place.eyes) || 0);
  const study = useStudy(record, route === "review" ? studied : null);
  const fetched = useFetched(() => momentAt(game, record, stops, place), `${place.stop} ${place.eyes}`);
  const moment = fetched.value;
  const [released, setReleased] = useState<typeof moment>();
  const { picture, isInterlude } = usePicture(game, moment, released === moment);

  const goTo = (stop: number) => setPlace({ ...place, stop: within(stop), halts: stop === place.stop + 1 });
  const step = (by: number) =>
    by > 0 && isInterlude && fetched.isCurrent ? setReleased(moment) : goTo(place.stop + by);
  const jump = (steps: number, eyes = place.eyes) =>
    setPlace({ stop: within(lastIndexWhere(stops, (stop) => stop <= steps)), eyes, halts: false });
  const lookThrough = (eyes: string) => {
    setPlace({ ...place, eyes, halts: false });
    if (eyes !== OPEN) setStudied(Number(eyes));
  };
  useWindowEvent("keydown", ({ key, target, altKey, metaKey, ctrlKey }: KeyboardEvent) => {
    if (altKey || metaKey || ctrlKey) return; // these go back and forward in the browser
    const isTaken = openDialogs.value > 0 || (target instanceof Element && target.closest("input, select"));
    if (!isTaken && (key === "ArrowLeft" || key === "ArrowRight")) step(key === "ArrowLeft" ? -1 : 1);
  });
  useLayoutEffect(() => {
    if (moment) showAddress(`#/${route}/${source}/${moment.stop}/${moment.eyes}`);
  }, [moment]);

  const steps = stops[moment?.stop ?? 0];
  const slip = costliest(study).find((each) => each.steps === steps);
  const told = moment ? tellFrom(moment.view, moment.news, names) : [];
  const hint = useHint(game, record, steps, moment?.view);
  const news = present([released === moment ? last(told) : told[0]]);
  const narration = moment ? [t("replay.place", { stop: moment.stop, last: lastStop }), ...news] : [t("loading")];
  const status = moment && slip ? [slipInWords(game, slip, names, study.seat)] : narration;
  const toReview = () => location.assign(`#/review/${source}/${place.stop}/${place.eyes}`);
  return (
    <Stage
      game={game}
      options={picture?.view.options ?? record.options}
      seats={seats}
      class={classes("narrated", "badged", "looking-back", {
        reviewed: route === "review",
        coached: slip ?? hint.words,
      })}
      frame={picture && { picture, names, advised: hint.advice ?? slip }}
      onlooker="replay"
      status={hint.words ?? status}
      sheet={picture && isInterlude && <Interlude game={game} view={picture.view} names={names} />}
      result={picture?.view.is_over ? {} : undefined}
      notice={delayInWords(fetched)}
      tools={
        <>
          <IconButton
            name="hint"
            label={t("coach.hint")}
            press={hint.ask}
            disabled={!moment || moment.view.is_over || isInterlude}
          />
          {route === "replay" && !isOnlookers && <IconButton name="review" label={t("review")} press={toReview} />}
          {source !== FILE && (
            <IconButton
              name="download"
              label={t("result.download")}
              press={() => saveRecord(record, source.slice(-8))}
            />
          )}
        </>
      }
      controls={
        <div class="actions replay-controls">
          <IconButton name="previous" label={t("replay.previous")} press={() => step(-1)} />
          <input
            type="range"
            min={0}
            max={lastStop}
            value={place.stop}
            aria-label={t("replay.position")}
            aria-valuetext={t("replay.place", { stop: place.stop, last: lastStop })}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <IconButton name="next" label={t("replay.next")} press={() => step(1)} />
          {!isPartial(record) && <EyesMenu names={names} chosen={place.eyes} choose={lookThrough} />}
        </div>
      }
    >
      {only !== null ? (
        <div class="badge">
          <CarryOn keypad={game.keypad} record={record} seat={only} />
        </div>
      ) : (
        !isPartial(record) && (
          <PlayOn record={record} steps={steps} seat={studied} isOver={moment?.view.is_over ?? true} />
        )
      )}
      {route === "review" && (
        <Review
          game={game}
          record={{ ...record, players: names }}
          study={study}
          now={steps}
          goTo={jump}
          opensWithLuck={topic === LUCK}
        />
      )}
    </Stage>
  );
}

/** The menu's room for words and their size, as `.replay-controls` has them. */
const [MENU_ROOM, MENU_FONT] = [108, 14];

function EyesMenu({ names, ...menu }: { names: string[]; chosen: string; choose: (eyes: string) => void }) {
  const shorts = shortNames(names, (name) => widthOf(t("replay.as", { name }), MENU_FONT) <= MENU_ROOM);
  const seats = shorts.map((name, seat) => [String(seat), t("replay.as", { name })] as const);
  return <Select {...menu} choices={[[OPEN, t("replay.open")], ...seats]} aria-label={t("replay.eyes")} />;
}

interface Moment extends Place {
  view: View;
  /** The place in its history of what has happened since the stop before. */
  news: number;
}

async function momentAt(game: GamePage, record: GameRecord, stops: number[], place: Place): Promise<Moment> {
  const isAllOpen = place.eyes === OPEN && !isPartial(record);
  const seats = isAllOpen ? range(record.players.length) : [place.eyes === OPEN ? null : Number(place.eyes)];
  const { views, news } = await api.position(record, stops[place.stop], seats);
  const view = isAllOpen ? ({ ...together(views), ...game.secrets(views) } as View) : views[0];
  return { ...place, view, news };
}

/** A spectator's view, with each event as the seat saw it that saw most. */
function together(views: View[]) {
  const history = views[0].history.map(
    (event, index) => views.map((view) => view.history[index]).find((seen) => "step" in seen && seen.step) ?? event,
  );
  return { ...views[0], seat: null, history };
}

/** The moment as it follows from the one shown before, or the ending between the two until that `isReleased`. */
function usePicture(game: GamePage, moment: Moment | undefined, isReleased: boolean) {
  const shown = useRef<View | null>(null);
  return useMemo((): { picture: Picture | null; isInterlude: boolean } => {
    if (!moment) return { picture: null, isInterlude: false };
    const before = shown.current && leadsTo(shown.current, moment.view) ? shown.current : null;
    const mayHalt = before && moment.halts && !isReleased && !moment.view.is_over;
    const ending = mayHalt ? game.interlude(before, moment.view) : null;
    shown.current = ending ?? moment.view;
    return { picture: { view: shown.current, before }, isInterlude: ending !== null };
  }, [moment, isReleased]);
}
