/** What has been chosen for a new table. The seats and terms are remembered for all games, and the rules for each. */

import { useState } from "preact/hooks";
import { CHARACTERS } from "../../shared/cast/characters.ts";
import { isStatic } from "../../shared/edition.ts";
import { last } from "../../shared/lists.ts";
import { recall, remember } from "../../shared/storage.ts";
import type { Offered, Options } from "../../shared/wire.ts";
import { playersOf, usualRules } from "./fields.tsx";
import { offeredFor } from "./levels.ts";
import { ratingsIn } from "./ratings.ts";
import { asBot, FRIEND, isBot, PERSON, type Sitter, USUAL_LEVEL, withCharacters } from "./sitters.ts";
import type { Terms } from "./terms-fields.tsx";

const POSSIBLE = [PERSON, ...(isStatic ? [] : [FRIEND]), ...CHARACTERS.map(({ level }) => level)];

export function useSetUp(offered: Offered) {
  const players = playersOf(offered);
  const [chosenOptions, setOptions] = useRemembered<Options>(`options.${offered.name}`, {});
  const [chosenTerms, setTerms] = useRemembered<Partial<Terms>>("terms", {});
  const [remembered, setSitters] = useRemembered<Sitter[]>("sitters", []);
  const options: Options = { players: players.default, ...usualRules(offered), ...chosenOptions };
  const terms: Terms = { turn_seconds: null, hints: false, takebacks: true, ...chosenTerms };

  const sitters = filledUp(remembered, players.high, offered.name);
  const count = Number(options.players);
  const [seated, spare] = [withCharacters(sitters.slice(0, count)), sitters.slice(count)];
  const invites = seated.some(({ who }) => who === FRIEND);
  const swapped = (sitter: Sitter) => {
    if (invites) return sitter.who === FRIEND ? asBot(sitter) : sitter;
    return isBot(sitter) ? { ...sitter, who: FRIEND } : sitter;
  };
  return {
    ...{ options, setOptions, terms, setTerms, seated, invites },
    hasOthers: seated.filter((sitter) => !isBot(sitter)).length > 1,
    setSeated: (changed: Sitter[]) => setSitters([...changed, ...spare]),
    swapBotsAndFriends: () => setSitters([...seated, ...withCharacters(spare)].map(swapped)),
  };
}

/** The remembered seats, and more if they are too few. */
export function rememberedSitters(count: number, game = ""): Sitter[] {
  return filledUp(recall("sitters", []), count, game);
}

/** A seat that nobody has chosen for is like the one before it, unless a person has that. */
function filledUp(remembered: Sitter[], count: number, game: string): Sitter[] {
  const sitters = remembered.map((sitter) => inGame(POSSIBLE.includes(sitter.who) ? sitter : asBot(sitter), game));
  while (sitters.length < count) {
    const before = last(sitters)?.who;
    sitters.push({ who: !before ? PERSON : before === PERSON ? USUAL_LEVEL : before, name: "" });
  }
  return sitters;
}

/** The seats are remembered for all games, and a level that was chosen for one may not be offered for another. */
export function inGame(sitter: Sitter, game: string): Sitter {
  return { ...sitter, who: offeredFor(sitter.who, ratingsIn(game)) };
}

function useRemembered<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, fallback));
  const change = (changed: T) => {
    remember(key, changed);
    setValue(changed);
  };
  return [value, change];
}
