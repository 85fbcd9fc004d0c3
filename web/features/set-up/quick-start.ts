/** Tables for oneself and bots that open without a question. */

import { range } from "../../shared/lists.ts";
import { recall } from "../../shared/storage.ts";
import type { Options, Schemas } from "../../shared/wire.ts";
import { useOpening } from "./opening.tsx";
import { asBot, isBot, PERSON, type Sitter, wantedSeats } from "./sitters.ts";
import { inGame, rememberedSitters } from "./use-set-up.ts";

/** The person at this browser, under the name that the front page has for them. */
export function ownSitter(): Sitter {
  return { who: PERSON, name: rememberedSitters(1).find(({ who }) => who === PERSON)?.name ?? "" };
}

/** Oneself at the seat `own`, and bots of one level at all the others. */
export function seatsAmongBots(count: number, own: number, level: string): Schemas["NewSeat"][] {
  return wantedSeats(range(count).map((seat) => (seat === own ? ownSitter() : { who: level, name: "" })));
}

/** Starts a game against the bots of the remembered set-up, with its rules and then those that `start` is given. */
export function useQuickStart(game: string, usualPlayers: number) {
  const { open, ...progress } = useOpening();
  const start = (rules: Options) => {
    const options: Options = { players: usualPlayers, ...recall<Options>(`options.${game}`, {}), ...rules };
    const count = Number(options.players);
    const bots = rememberedSitters(count, game).slice(1, count);
    const sitters = [ownSitter(), ...bots.map((sitter) => (isBot(sitter) ? sitter : inGame(asBot(sitter), game)))];
    open({ game, options, seats: wantedSeats(sitters) });
  };
  return { start, ...progress };
}
