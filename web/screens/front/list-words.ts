/** How a table in the front page's list stands, and the words for that. */

import type { Listed } from "../../features/seats/listing.ts";
import type { Call } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { myTables } from "../../shared/my-tables.ts";
import { about, duration, t } from "../../shared/texts.ts";
import { lostStepAt } from "../../shared/unsent.ts";

function awaitedSeats({ waiting_for, yours, seats }: Listed): number[] {
  return waiting_for.filter((seat) => yours.includes(seat) && !seats[seat].stand_in);
}

function isMyTurn(table: Listed): boolean {
  return awaitedSeats(table).length > 0;
}

function isAsked({ asked_for_consent, yours }: Listed): boolean {
  return asked_for_consent.some((seat) => yours.includes(seat));
}

/** What the tab is to say. */
export function callOf(tables: Listed[]): Call {
  return tables.some(isAsked) ? "consent" : tables.some(isMyTurn);
}

/** Whether it is listed only to tell that one has no game there. */
export function isBadNews({ yours, ending }: Listed): boolean {
  return !yours.length || ending === "closed";
}

export function isFinished(table: Listed): boolean {
  return table.is_over && !isBadNews(table);
}

/** What is wanted of this person. */
export function callInWords(table: Listed): string | null {
  if (myTables.find(table.id)?.unsent) return t("step.sent");
  if (lostStepAt(table.id)) return t("notices.lostStep");
  if (isAsked(table)) return t("list.consent");
  return isMyTurn(table) ? t("yourTurn") : null;
}

export function stateInWords(table: Listed): string | null {
  const { seats, yours, ending, is_over, winners, waiting_for } = table;
  const names = seats.map(({ name }) => name);
  if (!yours.length) return t("error.seat_cleared");
  if (ending) return t(ending === "closed" ? "error.table_closed" : "list.abandoned");
  if (is_over) return t("result.winners", about(winners, names));
  if (!table.has_started) return t("lobby.waiting", { count: seats.filter(({ open }) => open).length });
  if (yours.some((seat) => seats[seat].stand_in)) return t("list.botPlays");
  return waiting_for.length && !isMyTurn(table) ? t("list.waitsFor", about(waiting_for, names)) : null;
}

/** One's own time if it runs, or else that of whoever is waited for. */
export function timeInWords(table: Listed, now: number): string | null {
  if (table.is_clock_paused && !table.is_over) return t("pause.isOn");
  const seats = isMyTurn(table) ? awaitedSeats(table) : table.waiting_for;
  const ends = present(seats.map((seat) => table.deadlines[seat])).map(Date.parse);
  if (!ends.length || !table.yours.length || table.yours.some((seat) => table.seats[seat].stand_in)) return null;
  return t("list.timeLeft", { time: duration(Math.max(0, (Math.min(...ends) - now) / 1000)) });
}

export function playersInWords({ seats, scores }: Listed): string {
  const hasScores = scores.some(Boolean);
  const words = seats.map(({ name }, seat) => (hasScores ? t("front.score", { name, score: scores[seat] }) : name));
  return present(words).join(", ");
}
