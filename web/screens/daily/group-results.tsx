/** How the members of a group have done at a daily game. The server tells only those who have finished it. */

import { useDay } from "../../features/daily/attempts.ts";
import { useToday } from "../../features/daily/card.tsx";
import { compareResults } from "../../features/daily/first-attempts.ts";
import { sendDailyGames } from "../../features/offline/device-games.ts";
import { lastListing, renewListing } from "../../features/seats/listing.ts";
import { groupAddress } from "../../shared/api.ts";
import { useFetched, useNow } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { askAsMe } from "../../shared/me.ts";
import { unlessRefused } from "../../shared/refused.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { Standings } from "./standings.tsx";

const REFRESH = 30_000;

interface Ranking {
  title: string;
  results: Schemas["DailyResult"][];
}

/** One game, in each of the person's groups. */
export function GroupResults({ game, day }: { game: string; day: string }) {
  const { value, failure } = useFetched(async () => {
    await sendDailyGames(); // a game that was played offline must be in the rankings too
    await renewListing();
    const { groups } = lastListing();
    return present(await Promise.all(groups.map(({ id, names }) => rankingIn(id, day, game, listed(names)))));
  }, useRefreshes());
  if (value) return <Rankings heading={t("list.groups")} of={value} />;
  return failure?.isPassing && lastListing().groups.length ? <p class="soft">{t("daily.groups.offline")}</p> : null;
}

/** Each of today's games that the person has finished, in one group. */
export function TodayInGroup({ group }: { group: string }) {
  const day = useToday();
  const games = useDay(day)?.attempts.flatMap(({ game, result }) => (result ? [game] : [])) ?? [];
  const { value = [] } = useFetched(
    async () => present(await Promise.all(games.map((game) => rankingIn(group, day, game, t(`${game}.title`))))),
    [day, games, useRefreshes()].join(),
  );
  return <Rankings heading={t("daily.title")} of={value} />;
}

function Rankings({ heading, of }: { heading: string; of: Ranking[] }) {
  if (!of.length) return null;
  return (
    <section class="daily-groups">
      <h2>{heading}</h2>
      {of.map(({ title, results }, place) => (
        <div key={place}>
          <h3>{title}</h3>
          <Standings
            label={title}
            rows={results.map((result) => ({
              sitter: { ...result, bot: null },
              name: result.name,
              result,
              isOwn: result.yours,
            }))}
          />
          {results.length === 1 && <p class="soft">{t("daily.groups.first")}</p>}
        </div>
      ))}
    </section>
  );
}

const useRefreshes = () => Math.floor(useNow(REFRESH) / REFRESH);

async function rankingIn(group: string, day: string, game: string, title: string): Promise<Ranking | null> {
  const address = `${groupAddress(group)}/daily/${day}/${game}`;
  const found = await askAsMe<Schemas["DailyResults"]>(address).catch(unlessRefused);
  return found ? { title, results: found.results.sort(compareResults) } : null;
}
