/** Names cut to fit. Each keeps what tells it from the others: "Annemarie" and "Annemieke" never both read "Annem…". */

import { lettersOf } from "./letters.ts";
import { range } from "./lists.ts";

type Fits = (text: string) => boolean;

export function shortNames(names: string[], fits: Fits): string[] {
  const spelled = names.map(lettersOf);
  const shorts = names.map((name, seat) => (fits(name) ? name : cut(spelled[seat], forkOf(seat, spelled), fits)));
  const isAmbiguous = (seat: number) =>
    shorts[seat] !== names[seat] && shorts.some((short, other) => short === shorts[seat] && other !== seat);
  // Where little room leaves two alike all the same, the seats' numbers tell all that were cut apart.
  if (!range(names.length).some(isAmbiguous)) return shorts;
  return names.map((name, seat) => (fits(name) ? name : joined(spelled[seat], `#${seat + 1}`, fits)));
}

/** The place of the first letter that no other name has reached by the same way. */
function forkOf(seat: number, spelled: string[][]): number {
  const shared = (other: string[]) => [...spelled[seat], null].findIndex((letter, place) => letter !== other[place]);
  return Math.max(0, ...spelled.filter((_, other) => other !== seat).map(shared));
}

function cut(letters: string[], fork: number, fits: Fits): string {
  if (fits(`${letters.slice(0, fork + 1).join("")}…`)) return joined(letters, "", fits);
  const from = Math.min(fork, letters.length - 1);
  const endings = range(letters.length - from).map((lost) => {
    const kept = letters.slice(from, letters.length - lost).join("");
    return lost ? `${kept}…` : kept;
  });
  const start = letters.slice(0, Math.min(2, from)).join("");
  return joined(letters.slice(0, from), endings.find((each) => fits(`${start}…${each}`)) ?? letters[from], fits);
}

/** As many of the first letters as fit before this ending, and at least one. */
function joined(letters: string[], ending: string, fits: Fits): string {
  const keeping = (count: number) => `${letters.slice(0, count).join("").trimEnd()}…${ending}`;
  let count = 1;
  while (count < letters.length && fits(keeping(count + 1))) count++;
  return keeping(count);
}
