import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, tableAddress } from "../../shared/api.ts";
import { Setting } from "../../shared/controls.tsx";
import { askDevice } from "../../shared/device/engine.ts";
import { isStatic } from "../../shared/edition.ts";
import { hasEngine, isServerAway, serverOrDevice } from "../../shared/either.ts";
import { present } from "../../shared/lists.ts";
import { askAsMe, ensureDevice, newSecret } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { type Errand, useErrand } from "../../shared/use-errand.ts";
import type { NewTable, Schemas } from "../../shared/wire.ts";

type Opened = Schemas["Opened"];

interface Opening extends Omit<Errand, "run"> {
  /** Opens a table for this browser's person, who gets the name if they have none, and goes there. */
  open(plan: NewTable, name?: string): void;
  /** Once the server has asked for its key. */
  keyField: ComponentChild;
}

/** However often the same plan is sent from one screen, it opens one table. `noteTable` is done before it is shown. */
export function useOpening(noteTable?: (id: string) => Promise<void>): Opening {
  const { run, ...progress } = useErrand();
  const [secret] = useState(newSecret);
  const [answers] = useState(() => new Map<string, Opened>());
  const [key, setKey] = useState(() => recall("key", ""));
  const [asksForKey, setAsksForKey] = useState(false);
  const noteWhy = (error: unknown) => {
    if (asRefusal(error).problem.code === "needs_key") setAsksForKey(true);
    throw error;
  };
  return {
    ...progress,
    keyField: asksForKey && <KeyField value={key} change={setKey} />,
    open: (plan, name) =>
      run(
        async () => {
          const body = { secret, ...plan };
          // Giving a daily game up would use the person's one attempt, so the server and the device do not race for it.
          const first = (opened: Opened) => (plan.daily ? opened : firstAnswer(answers, JSON.stringify(plan), opened));
          const onTheServer = async () => {
            await ensureDevice(name);
            return askAsMe<Opened>("api/tables", { body: { ...body, key: key || undefined } }).then(first, noteWhy);
          };
          const onThisDevice = () => askDevice<Opened>("POST", "api/tables", "", JSON.stringify(body)).then(first);
          if (plan.seats.some((seat) => !seat.name && !seat.bot)) return onTheServer();
          if (isStatic || (isServerAway.peek() && (await hasEngine()))) return onThisDevice();
          return plan.daily ? onTheServer() : serverOrDevice(onTheServer, onThisDevice);
        },
        async ({ id, tokens, invite }) => {
          if (asksForKey) remember("key", key);
          const seats = tokens.flatMap((token, seat) => (token ? [seat] : []));
          myTables.keep(id, seats, { invite });
          if (noteTable) await noteTable(id);
          // A daily game's address leads straight to its table, so Back must not return there.
          location[plan.daily ? "replace" : "assign"](`#/table/${id}`);
        },
      ),
  };
}

/** A slow server and the device may both have opened the table. The later one is given up. */
function firstAnswer(answers: Map<string, Opened>, plan: string, opened: Opened): Opened {
  const first = answers.get(plan) ?? opened;
  answers.set(plan, first);
  if (opened.id !== first.id)
    for (const token of present(opened.tokens))
      ask(`${tableAddress(opened.id)}/leave`, { method: "POST", token }).catch(asRefusal);
  return first;
}

function KeyField({ value, change }: { value: string; change: (key: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <Setting label={t("form.key")}>
      <input
        ref={field}
        type="password"
        data-key="server-key"
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </Setting>
  );
}
