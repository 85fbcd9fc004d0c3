/**
 * Has the coach look for costly choices in games that nobody has reviewed.
 * A review takes a phone some seconds, so it happens only while the overview is in sight, and for few games unasked.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { useFetched, useHidden, useWanted } from "../../shared/hooks.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { newestGames } from "../journal/games.ts";
import { canBeStudied, type Played } from "../journal/played.ts";
import { studied } from "../journal/studying.ts";

/** Of both games together. */
const LOOKED_AT = 60;
/** The latest game is always studied. Up to this many are, for as long as they bring no open puzzle. */
const MOST_UNASKED = 3;

/** The latest games that can have costly choices, whether or not they have been studied. */
export async function latestGames(game: string): Promise<Played[]> {
  return (await newestGames({ limit: LOOKED_AT })).filter((played) => played.game === game && canBeStudied(played));
}

export function useSearch(latest: Played[], hasOpenPuzzle: boolean) {
  const [asked, setAsked] = useState<string | null>(null);
  /** The games that the coach has refused, such as one whose steps today's rules no longer allow. */
  const [refused, setRefused] = useState<string[]>([]);
  const unstudied = latest.filter(({ id, quality }) => !quality && !refused.includes(id));
  const unasked = latest.slice(0, hasOpenPuzzle ? 1 : MOST_UNASKED);
  const due = unstudied.find((played) => played.id === asked || unasked.includes(played))?.id;

  const id = useHidden() ? undefined : due;
  const wanted = useWanted(id);
  const study = useFetched(async () => id && studied(id, wanted), id);
  const hasFailed = study.failure?.isPassing === false;
  useLayoutEffect(() => {
    if (id && hasFailed) setRefused([...refused, id]);
  }, [hasFailed]);

  return {
    isBusy: due !== undefined,
    trouble: study.failure && delayInWords(study),
    /** Set while there is a game that the coach will look at only if asked. */
    goFurther: !due && unstudied.length > 0 ? () => setAsked(unstudied[0].id) : undefined,
  };
}
