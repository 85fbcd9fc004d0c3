/** On a phone: shows the group's games on a television by the code that it displays, or stops that. */

import "./attach.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, groupAddress, tableAddress } from "../../shared/api.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { useSite } from "../../shared/link-card.tsx";
import { askAsMe, ensureDevice } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { TextField } from "../../shared/text-field.tsx";
import { dated, t, wordsFor } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { useErrand } from "../../shared/use-errand.ts";
import type { Schemas } from "../../shared/wire.ts";

const [DIGITS, LONGEST_ENTRY] = [8, 40];

type Group = Schemas["GroupSnapshot"];
/** The id of the group, or of one of its tables. */
type Where = { group: string } | { table: string };

export function TelevisionButton({ isConnected, ...where }: Where & { isConnected: boolean }) {
  const { isOpen, open, close } = useDialog();
  return (
    <>
      <Button name="attach-screen" label={t(isConnected ? "tv.isConnected" : "tv.attach")} press={open} />
      {isOpen && (
        <Dialog title={t("tv.attach")} close={close}>
          <TelevisionCard {...where} />
        </Dialog>
      )}
    </>
  );
}

/** The content of that button's dialog. It also serves in a dialog that is open already. */
export function TelevisionCard(where: Where) {
  const address = "group" in where ? groupAddress(where.group) : `${tableAddress(where.table)}/group`;
  const [changes, setChanges] = useState(0);
  const fetched = useFetched(() => askAsMe<Group>(address), changes);
  const group = fetched.value;
  const changed = () => setChanges((count) => count + 1);
  // How many screens there were when a further one was asked for. The form goes once that has changed.
  const [addingTo, setAddingTo] = useState(0);
  if (!group) return <p role="status">{delayInWords(fetched) ?? t("loading")}</p>;
  return (
    <div class="tv-attach">
      <Screens group={group} changed={changed} />
      {[0, addingTo].includes(group.screens.length) ? (
        <CodeForm group={group} changed={changed} />
      ) : (
        <Button name="another-screen" label={t("tv.another")} press={() => setAddingTo(group.screens.length)} />
      )}
    </div>
  );
}

interface PartProps {
  group: Group;
  changed: () => void;
}

function Screens({ group: { id, screens }, changed }: PartProps) {
  const { run, trouble } = useErrand();
  const detach = (screen: string) => run(async () => api.detachScreen(id, await ensureDevice(), screen), changed);
  return (
    <>
      <ul aria-live="polite">
        {screens.map((screen) => (
          <li key={screen.id}>
            <span>
              <strong>{t("tv.attached")}</strong> <span class="soft">{dated(Date.parse(screen.attached_at))}</span>
            </span>
            <Button name="detach-screen" label={t("tv.detach")} press={() => detach(screen.id)} />
          </li>
        ))}
      </ul>
      <Alarm>{trouble}</Alarm>
    </>
  );
}

function CodeForm({ group, changed }: PartProps) {
  const site = useSite();
  const field = useRef<HTMLInputElement>(null);
  const [code, setCode] = useState("");
  const [fault, setFault] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => field.current?.focus(), []);

  // It is sent only once, because the server counts every wrong code against the sender.
  async function submit(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    if (code.match(/\p{Nd}/gu)?.length !== DIGITS) return setFault(t("tv.code.incomplete"));
    setFault(null);
    setBusy(true);
    try {
      await api.attachScreen(group.id, await ensureDevice(), code);
    } catch (error) {
      setFault(wordsFor(asRefusal(error)));
    }
    setBusy(false);
    changed(); // an answer may have been lost on its way back
  }

  return (
    <form onSubmit={submit}>
      <p>
        {t("tv.open")}{" "}
        <code translate={false}>{new URL("tv", site.value ?? location.href).href.replace(/^http:\/\//, "")}</code>
      </p>
      {site.isCurrent && !site.value && <p class="caution">{t("link.onlyHere")}</p>}
      <label for="screen-code">{t("tv.code.enter")}</label>
      <div class="buttons">
        <TextField
          ref={field}
          id="screen-code"
          data-key="screen-code"
          inputMode="numeric"
          autocomplete="off"
          placeholder="0000 0000"
          value={code}
          change={setCode}
          most={LONGEST_ENTRY}
        />
        <button type="submit" class="primary" data-key="connect" aria-busy={isBusy || undefined}>
          {t("tv.connect")}
        </button>
      </div>
      <Alarm>{fault}</Alarm>
      <p class="soft">{t("tv.shows")}</p>
    </form>
  );
}
