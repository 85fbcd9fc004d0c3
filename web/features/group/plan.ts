/** The next game: who is at it, and how it changes. */

import type { Sitter } from "../../shared/cast/looks.ts";
import { range, replaced } from "../../shared/lists.ts";
import { hasOnePerson } from "../../shared/one-person.ts";
import type { Schemas, Snapshot } from "../../shared/wire.ts";

export type Group = Schemas["GroupSnapshot"];
export type Member = Schemas["GroupMember"];
export type NextGame = Schemas["NextGame"];
export type Seat = Schemas["PlannedSeat"];
export type Plan = Omit<NextGame, "id" | "agreed">;

export function planOf({ next: { id: _id, agreed: _agreed, ...plan } }: Group): Plan {
  return plan;
}

/** The names and looks at these seats. The server has named the bots. */
export function sittersAt(seats: Seat[], members: Member[]): Sitter[] {
  return seats.map(
    ({ member, bot, character }) => members.find(({ id }) => id === member) ?? { name: character ?? "", bot },
  );
}

/** A member's wins in all games together. */
export function winsOf({ wins }: Member): number {
  return Object.values(wins).reduce((sum, count) => sum + count, 0);
}

export function standing({ members, next }: Group) {
  const seated = next.seats.flatMap((seat) => members.filter(({ id }) => id === seat.member));
  const own = seated.filter(({ yours }) => yours);
  const awaited = seated.filter(({ id }) => !next.agreed.includes(id));
  return {
    own,
    awaited,
    ready: seated.filter((member) => !awaited.includes(member)),
    unseated: members.filter((member) => !seated.includes(member)),
    hasAgreed: own.length > 0 && !awaited.some(({ yours }) => yours),
  };
}

/** Whether someone who has seen this table knows all about the next game. */
export function isTheSameAgain({ members, games, next }: Group, table: Snapshot): boolean {
  const options: Record<string, unknown> = { ...table.view.options };
  const isAlone = hasOnePerson(table); // then there are always hints
  const isAsBefore = ({ member, bot }: Seat, seat: number) =>
    bot ? bot === table.seats[seat].bot : members.find(({ id }) => id === member)?.name === table.seats[seat].name;
  return (
    games[0].id === table.id &&
    (["game", "turn_seconds", "takebacks"] as const).every((term) => next[term] === table[term]) &&
    (next.hints === table.hints || isAlone) &&
    Object.entries(next.options).every(([name, value]) => String(value) === String(options[name])) &&
    next.seats.length === table.seats.length &&
    next.seats.every(isAsBefore)
  );
}

/** Someone who has another seat swaps with whoever had this one. */
export function withSitter(seats: Seat[], place: number, sitter: Seat): Seat[] {
  const who = ({ member, character }: Seat) => member ?? character;
  const former = who(sitter) ? seats.findIndex((seat) => who(seat) === who(sitter)) : -1;
  return replaced(replaced(seats, former, seats[place]), place, sitter);
}

/** Bots are the first to go, and members without a seat the first to come. */
export function resized(seats: Seat[], count: number, members: string[], bot: string): Seat[] {
  if (seats.length === count) return seats;
  if (seats.length < count) {
    const member = members.find((id) => !seats.some((seat) => seat.member === id));
    return resized([...seats, member ? { member } : { bot }], count, members, bot);
  }
  const lastBot = seats.map((seat) => Boolean(seat.bot)).lastIndexOf(true);
  const leaving = lastBot < 0 ? seats.length - 1 : lastBot;
  const staying = seats.filter((_, place) => place !== leaving);
  return resized(staying, count, members, bot);
}

/** Any other order, if there is one. */
export function shuffled(seats: Seat[]): Seat[] {
  const who = ({ member, bot, character }: Seat) => member ?? character ?? bot;
  const left = [...seats];
  const drawn = range(seats.length).flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
  const isAsBefore = drawn.every((seat, place) => who(seat) === who(seats[place]));
  return isAsBefore && new Set(seats.map(who)).size > 1 ? shuffled(seats) : drawn;
}
