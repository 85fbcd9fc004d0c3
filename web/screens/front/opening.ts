import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { ensureDevice, newSecret } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { type Errand, useErrand } from "../../shared/use-errand.ts";
import type { NewTable } from "../../shared/wire.ts";

interface Opening extends Omit<Errand, "run"> {
  /** Opens a table for this browser's person, who gets the name if they have none, and goes there. */
  open(plan: NewTable, name?: string): void;
}

/** However often the same plan is sent from one screen, it opens one table. */
export function useOpening(): Opening {
  const { run, ...progress } = useErrand();
  const [secret] = useState(newSecret);
  return {
    ...progress,
    open: (plan, name) =>
      run(
        async () => api.openTable({ ...plan, secret }, await ensureDevice(name)),
        ({ id, tokens, invite }) => {
          myTables.keep(id, tokens, { invite });
          location.hash = `#/table/${id}`;
        },
      ),
  };
}

/** What the server will call the bots. */
export function botNames(seats: NewTable["seats"]): string[] {
  return seats.filter(({ bot }) => bot).map((_, index) => `Bot ${index + 1}`);
}
