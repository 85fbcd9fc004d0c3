/** The front page's lists of one's tables and groups. */

import { useLayoutEffect, useState } from "preact/hooks";
import { deleteDeviceGame } from "../../features/offline/device-games.ts";
import { GameEntry } from "../../features/seats/game-entry.tsx";
import { acknowledge, leavingTheTable } from "../../features/seats/leaving.ts";
import { dropFromList, type Listed, type Listing, lastListing, renewListing } from "../../features/seats/listing.ts";
import { Faces } from "../../features/set-up/faces.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { classes, IconButton } from "../../shared/controls.tsx";
import { isOnDevice, isStatic } from "../../shared/edition.ts";
import { type Fetched, useFetched, useNow, useWindowEvent } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import { dated, listed, t } from "../../shared/texts.ts";
import { callInWords, isBadNews, playersInWords, stateInWords, timeInWords } from "./list-words.ts";

const REFRESH = 20_000;
const MOST_FACES = 6;

/** Friends move while this page is open. If the server is away, the lists stay as they are. */
export function useListing(): [Listing, renewal: Fetched<void>, refresh: () => void] {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);
  const renewal = useFetched(renewListing, refreshes);
  useWindowEvent<StorageEvent>("storage", ({ key }) => key?.endsWith(".device") && refresh());
  useWindowEvent("online", refresh);
  useWindowEvent("offline", refresh);
  useWindowEvent("visibilitychange", () => document.hidden || refresh());
  useLayoutEffect(() => {
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  }, []);
  return [lastListing(), renewal, refresh];
}

interface TableListProps {
  tables: Listed[];
  serverAhead: number;
  changed: () => void;
}

export function TableList({ tables, serverAhead, changed }: TableListProps) {
  const [deed, setDeed] = useState<Deed | null>(null);

  async function remove(table: Listed) {
    if (isOnDevice(table.id) && table.is_over) {
      const title = t("front.remove", { game: t(`${table.game}.title`) });
      return setDeed({ title, consequence: t("offline.delete"), request: () => deleteDeviceGame(table.id) });
    }
    if (isBadNews(table)) {
      await acknowledge(table.id).catch(asRefusal);
      dropFromList(table.id);
    }
    // Leaving a finished game would give one's seat at the group's next one to a bot.
    else if (table.is_over) myTables.note(table.id, { hidden: true });
    else return setDeed({ ...leavingTheTable(table, table.yours), done: changed });
    changed();
  }

  return (
    <ul class="tables">
      {/* Those that wait for this person come first. */}
      {[...tables.filter(callInWords), ...tables.filter((table) => !callInWords(table))].map((table) => {
        const [game, call] = [t(`${table.game}.title`), callInWords(table)];
        const label = t(table.is_over || isBadNews(table) ? "front.remove" : "list.giveUp", { game });
        return (
          <li key={table.id} class={classes({ calling: call })}>
            <GameEntry
              {...{ id: table.id, game: table.game, seats: table.seats }}
              href={`#/table/${table.id}`}
              badges={<Badges call={call} unread={table.is_over ? 0 : table.unread} />}
            >
              <State table={table} serverAhead={serverAhead} />
              <span class="soft">{playersInWords(table)}</span>
              <span class="soft">
                {present([
                  dated(Date.parse(table.opened_at)),
                  !isStatic && isOnDevice(table.id) && t("offline.onDevice"),
                ]).join(" · ")}
              </span>
            </GameEntry>
            <IconButton name="close" label={label} press={() => remove(table)} />
          </li>
        );
      })}
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </ul>
  );
}

export function GroupList({ groups }: { groups: Listing["groups"] }) {
  return (
    <ul class="tables">
      {groups.map(({ id, names, members, games, last_played_at, awaits_you, unread }) => (
        <li key={id} class={classes("group-entry", { calling: awaits_you })}>
          <a href={`#/group/${id}`} data-key={id}>
            <span class="words">
              <span class="headline">
                {/* A list that an earlier release has stored has only the names. */}
                <Faces of={(members ?? names.map((name) => ({ name }))).slice(0, MOST_FACES)} />
                <strong>{listed(names)}</strong>{" "}
                <Badges call={awaits_you ? t("list.groupWaits") : null} unread={unread} />
              </span>
              <span class="soft">
                {present([dated(Date.parse(last_played_at)), games > 0 && t("list.games", { count: games })]).join(
                  " · ",
                )}
              </span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** It is a component of its own, so that the ticking clock does not draw the portraits anew. */
function State({ table, serverAhead }: { table: Listed; serverAhead: number }) {
  const now = useNow(table.deadlines.some(Boolean) ? 1000 : REFRESH) + serverAhead;
  return <span>{present([stateInWords(table), timeInWords(table, now)]).join(" · ")}</span>;
}

function Badges({ call, unread = 0 }: { call: string | null; unread?: number }) {
  return (
    <>
      {call && <span class="your-turn">{call}</span>}{" "}
      {unread > 0 && <span class="unread-lines">{t("list.unread", { count: unread })}</span>}
    </>
  );
}
