/** The real games' remarks, for tests/browser/test_reactions.py. */

import { gameNamed } from "../../games/index.ts";
import { CHARACTERS } from "../../shared/cast/characters.ts";
import { looksOf } from "../../shared/cast/looks.ts";
import { remarksIn } from "../../shared/cast/remarks/remarks.ts";
import type { GameEvent, View } from "../../shared/wire.ts";

export { CHARACTERS };

/** At a table of bots: how each event makes them feel, and what they say. */
export function reactionsIn({ game, history, scores }: View) {
  const looks = looksOf(scores.map((_, seat) => ({ name: `Bot ${seat + 1}` })));
  const page = gameNamed(game);
  return {
    feelings: (history as GameEvent[]).flatMap((event) => page.feelings(event)),
    remarks: [...remarksIn<GameEvent>(history, page, looks)],
  };
}
