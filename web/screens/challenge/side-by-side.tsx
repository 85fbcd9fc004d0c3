/** Both games on their boards, move beside move. It opens where they parted. */

import "./side-by-side.css";
import { useState } from "preact/hooks";
import { type Challenge, compare } from "../../features/challenge/links.ts";
import { inGamesWords } from "../../features/challenge/words.ts";
import { replayFile } from "../../features/records/opened.ts";
import { gameNamed } from "../../games/index.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { Button, IconButton } from "../../shared/controls.tsx";
import { openDialogs } from "../../shared/dialog.tsx";
import { useFetched, useWindowEvent } from "../../shared/hooks.ts";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { Schemas } from "../../shared/wire.ts";
import { looksAt } from "./looks.ts";
import { type Games, momentAt, momentInWords } from "./moments.ts";
import { Picture } from "./picture.tsx";
import type { Compared } from "./situation.ts";

type Parting = Schemas["Parting"];

export function SideBySide({ challenge: { game, seat }, sides, played }: Compared & { challenge: Challenge }) {
  const fetched = useFetched(() => compare(sides, seat));
  const comparison = fetched.value;
  return (
    <section class="new-table side-by-side" aria-label={t("challenge.both")}>
      {comparison ? (
        <Stepping games={{ game: gameNamed(game), sides, seat, comparison }} isFirstOwn={Boolean(played)} />
      ) : (
        <p role="status">{delayInWords(fetched) ?? t("loading")}</p>
      )}
    </section>
  );
}

function Stepping({ games, isFirstOwn }: { games: Games; isFirstOwn: boolean }) {
  const { game, sides, seat, comparison } = games;
  const { partings, moves } = comparison;
  const [place, setPlace] = useState(partings[0]?.move ?? moves.length);
  const [chosen, choose] = useState(1);
  const fetched = useFetched(
    async () => ({ place, moments: await Promise.all(sides.map((_, side) => momentAt(games, place, side))) }),
    place,
  );
  const goTo = (wanted: number) => setPlace(Math.max(0, Math.min(wanted, moves.length)));
  useWindowEvent("keydown", ({ key, target, altKey, metaKey, ctrlKey }: KeyboardEvent) => {
    if (altKey || metaKey || ctrlKey || openDialogs.value > 0 || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft" || key === "ArrowRight") goTo(place + (key === "ArrowLeft" ? -1 : 1));
  });
  const shown = fetched.value;
  const whose = (side: number) => (isFirstOwn && side === 0 ? "own" : "of");
  const [names, looks] = [sides.map(({ seats }) => seats.map(({ name }) => name)), looksAt(sides, seat)];
  const nameOf = (side: number) => ({ name: names[side][seat] });
  const stops = [
    ...partings.map((each) => [each.move, labelOf(each, games)] as const),
    [moves.length, t("challenge.end")] as const,
  ];
  return (
    <>
      <div class="stops">
        {stops.map(([at, label]) => (
          <button key={at} type="button" data-key={`stop-${at}`} aria-pressed={at === place} onClick={() => goTo(at)}>
            {label}
          </button>
        ))}
      </div>
      <div class="two-games">
        <div class="captions" aria-live="polite">
          <p class="now">{delayInWords(fetched) ?? (shown ? placeInWords(shown.place, games) : t("loading"))}</p>
          {shown?.moments.map((moment, side) => (
            <button
              key={side}
              type="button"
              data-key={`side-${side}`}
              aria-pressed={side === chosen}
              onClick={() => choose(side)}
            >
              <span class="whose">
                <InlinePortrait look={looks[side][seat]} size={26} />
                <span>{t(`challenge.game.${whose(side)}`, nameOf(side))}</span>
              </span>{" "}
              <strong>{momentInWords(game, moment, names[side])}</strong>
            </button>
          ))}
        </div>
        <div class="boards">
          {shown?.moments.map((moment, side) => (
            <Picture
              key={side}
              game={game}
              moment={moment}
              names={names[side]}
              looks={looks[side]}
              isChosen={side === chosen}
            />
          ))}
        </div>
      </div>
      <div class="stepper replay-controls">
        <IconButton name="previous" label={t("replay.previous")} press={() => goTo(place - 1)} />
        <input
          type="range"
          min={0}
          max={moves.length}
          value={place}
          aria-label={t("replay.position")}
          aria-valuetext={placeInWords(place, games)}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <IconButton name="next" label={t("replay.next")} press={() => goTo(place + 1)} />
      </div>
      <div class="buttons lesser">
        {sides.map(({ record }, side) => (
          <Button
            key={side}
            name={`replay-${side}`}
            label={t(`challenge.replay.${whose(side)}`, nameOf(side))}
            press={() => replayFile(record)}
          />
        ))}
      </div>
    </>
  );
}

function labelOf(parting: Parting, { game, sides, seat }: Games): string {
  if (!parting.is_at_once) return t("challenge.parting");
  const label = inGamesWords(game.name, "challenge.atOnce");
  return parting.seat === seat ? label : `${label} (${sides[0].seats[parting.seat].name})`;
}

function placeInWords(place: number, games: Games): string {
  const { game, sides, seat, comparison } = games;
  const { partings, moves } = comparison;
  const parting = partings.find(({ move }) => move === place);
  const hasParted = last(partings)?.is_at_once === false;
  if (place === moves.length) return t(hasParted ? "challenge.ended" : "challenge.neverParted");
  if (!parting) return t("replay.place", { stop: place + 1, last: moves.length });
  if (parting.seat === seat)
    return parting.is_at_once
      ? inGamesWords(game.name, "challenge.parted.atOnce")
      : t("challenge.parted", { stop: place + 1 });
  // With the same luck, a bot that has seen the same steps makes the same choice. So one of these must be the cause.
  const { name, bot } = sides[0].seats[parting.seat];
  return t(`challenge.bot.${bot === "expert" ? "expert" : parting.was_reordered ? "order" : "release"}`, { name });
}
