/** A guided game: a script of steps on the real rules. The learner sits in seat 0, and is offered only the script's step. */

import { ownSitter } from "../../features/set-up/quick-start.ts";
import { lineUp } from "../../features/set-up/sitters.ts";
import { GAMES } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { CHARACTERS } from "../../shared/cast/characters.ts";
import { useFetched } from "../../shared/hooks.ts";
import type { Routed } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting, Trouble } from "../../shared/trouble.tsx";
import type { GamePage } from "../../table/game.ts";
import { Lessons } from "./lessons.tsx";

const OPPONENTS = CHARACTERS.filter(({ level }) => level === "casual").map(({ name, level }) => ({ name, bot: level }));

export function GuideScreen({ path: [name = "", firstStop] }: Routed) {
  const game = [...GAMES.values()].find(({ guides }) => Object.keys(guides).includes(name));
  return game ? (
    <Opening game={game} name={name} firstStop={Number(firstStop) || 0} />
  ) : (
    <Trouble words={t("error.404")} />
  );
}

function Opening({ game, name, firstStop }: { game: GamePage; name: string; firstStop: number }) {
  const { options, shortening, script } = game.guides[name];
  const steps = script.filter((entry) => typeof entry === "string");
  const [learner] = lineUp([ownSitter()]);
  const seats = [learner, ...OPPONENTS].slice(0, options.players);
  const players = seats.map((seat) => seat.name);
  const record = { format: 1, game: game.name, options: { ...options, ...shortening }, players, steps };
  const fetched = useFetched(() => Promise.all([api.position(record, 0, [0]), api.catalogue()]));
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const [opening, catalogue] = fetched.value;
  const offered = catalogue.games.find((each) => each.name === game.name);
  if (!offered) return <Trouble words={t("error.404")} />;
  const first = Math.max(0, Math.min(Math.trunc(firstStop), opening.stops.length - 1));
  return <Lessons {...{ game, name, record, seats, offered, first }} stops={opening.stops} />;
}
