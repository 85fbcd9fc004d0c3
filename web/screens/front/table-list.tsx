/** The front page's lists of one's tables. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { IconButton } from "../../shared/controls.tsx";
import { type Fetched, useFetched, useWindowEvent } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { carryOver, type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import { about, dated, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { awaited } from "../../table/model/session.ts";
import { seatsOf } from "../use-session.ts";

const REFRESH = 20_000;

interface Listed {
  mine: MyTable;
  snapshot: Snapshot;
}

/** Friends move while this page is open. If the server is away, the lists stay as they are. */
export function useMyTables(): [Fetched<Listed[]>, remove: (id: string) => void] {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);
  const fetched = useFetched(lookAtAll, refreshes);
  useWindowEvent("visibilitychange", () => document.hidden || refresh());
  useLayoutEffect(() => {
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  }, []);
  const remove = (id: string) => {
    myTables.forget(id);
    refresh();
  };
  return [{ ...fetched, value: fetched.value?.filter(({ mine }) => myTables.find(mine.id)) }, remove];
}

async function lookAtAll(): Promise<Listed[]> {
  const found = present(await Promise.all(myTables.all().map(lookAt)));
  const followed = found.find(({ mine, snapshot }) => snapshot.rematch && !mine.carriedOver && myTables.find(mine.id));
  if (!followed?.snapshot.rematch) return found;
  carryOver(followed.mine, followed.snapshot.rematch);
  return lookAtAll();
}

/** A table that this server refuses is left out but not forgotten: it may be in another database. */
async function lookAt(mine: MyTable): Promise<Listed | null> {
  try {
    return { mine, snapshot: await api.glance(mine.id, mine.tokens.find(Boolean)) };
  } catch (error) {
    if (asRefusal(error).isPassing) throw error;
    return null;
  }
}

export function isMyTurn({ mine, snapshot }: Listed): boolean {
  return awaited(snapshot, seatsOf(mine.tokens)).length > 0;
}

export function TableList({ tables, remove }: { tables: Listed[]; remove: (id: string) => void }) {
  return (
    <ul class="tables">
      {tables.map((table) => {
        const { mine, snapshot } = table;
        const title = t(`${snapshot.game}.title`);
        const press = () => (snapshot.is_over || confirm(t("front.reallyRemove"))) && remove(mine.id);
        return (
          <li key={mine.id}>
            <a href={`#/table/${mine.id}`} data-key={mine.id}>
              <strong>
                {title}
                {isMyTurn(table) && <span class="your-turn">{t("yourTurn")}</span>}
              </strong>
              <span class="soft">
                {dated(mine.opened)} · {summary(snapshot)}
              </span>
            </a>
            <IconButton name="close" label={t("front.remove", { game: title })} press={press} />
          </li>
        );
      })}
    </ul>
  );
}

function summary({ seats, is_over, winners, scores }: Snapshot): string {
  const names = seats.map(({ name }) => name);
  const open = seats.filter((seat) => seat.open).length;
  if (is_over) return t("result.winners", about(winners, names));
  if (open) return t("lobby.waiting", { count: open });
  return names.map((name, seat) => t("front.score", { name, score: scores[seat] })).join(", ");
}
