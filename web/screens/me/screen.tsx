/** The screen for oneself: a name, the private link, the devices, and the end of it all. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Forgetfulness } from "../../features/me/forgetfulness.tsx";
import { PrivateLink } from "../../features/me/private-link.tsx";
import { changeOwnName, deleteMe, revoke } from "../../features/me/requests.ts";
import { LookPicker, portraitName } from "../../shared/cast/look-picker.tsx";
import { lookOf } from "../../shared/cast/looks.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { Alarm, Button, IconButton } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { chooseOwnLook, fetchMe, type Me, me } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { isBlank } from "../../shared/names.ts";
import { ScreenHeader } from "../../shared/screen-header.tsx";
import { dated, t } from "../../shared/texts.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import { useErrand } from "../../shared/use-errand.ts";

export function MeScreen() {
  const fetched = useFetched(fetchMe, String(!me.value));
  const isNobody = fetched.isCurrent && !fetched.value;
  useTitle(null);
  useLayoutEffect(() => {
    if (isNobody) location.replace("#/");
  }, [isNobody]);
  return me.value ? <Myself person={me.value} /> : <Awaiting fetched={fetched} />;
}

function Myself({ person }: { person: Me }) {
  const link = useDialog();
  const [deed, setDeed] = useState<Deed | null>(null);
  const offer = (name: string, key: string, request: Deed["request"]) => (
    <Button
      name={name}
      label={t(key)}
      press={() => setDeed({ title: t(key), consequence: t(`${key}.about`), request })}
    />
  );
  return (
    <main class="front waiting-room myself">
      <ScreenHeader title={t("me")} />
      <Forgetfulness />
      <NameForm name={person.name ?? ""} />
      <section class="new-table">
        <LookPicker chosen={myLook.value} choose={chooseOwnLook} />
      </section>
      <section class="new-table">
        <h2>{t("me.devices")}</h2>
        <p class="soft">{t("me.devices.about")}</p>
        <Devices person={person} ask={setDeed} />
        <div class="buttons begin">
          <Button name="link-me" label={t("me.link")} press={link.open} />
          {person.has_link && offer("revoke-link", "me.revokeLink", () => revoke("link"))}
          {person.seat_tokens > 0 && offer("revoke-seat-tokens", "me.revokeSeats", () => revoke("seat-tokens"))}
        </div>
      </section>
      <section class="new-table">
        <h2>{t("me.data")}</h2>
        <p class="soft">{t("me.data.about")}</p>
        <div class="buttons begin lesser">{offer("delete-me", "me.delete", deleteMe)}</div>
      </section>
      {link.isOpen && (
        <Dialog title={t("me.link")} close={link.close}>
          <PrivateLink />
        </Dialog>
      )}
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </main>
  );
}

function NameForm({ name }: { name: string }) {
  const [typed, setTyped] = useState<string | null>(null);
  const [outcome, setOutcome] = useState<"blank" | "saved" | null>(null);
  const { run, isBusy, trouble } = useErrand();
  const submit = (event: Event) => {
    event.preventDefault();
    const chosen = (typed ?? name).trim();
    if (isBlank(chosen)) return setOutcome("blank");
    run(
      () => changeOwnName(chosen),
      () => setOutcome("saved"),
    );
  };
  const type = (text: string) => {
    setTyped(text);
    setOutcome(null);
  };
  return (
    <form class="new-table own-name" onSubmit={submit}>
      <InlinePortrait look={lookOf({ name, ...myLook.value })} size={104} mood="glad" />
      <h2>
        <label for="name">{t("join.name")}</label>
      </h2>
      <div class="buttons">
        <NameField
          id="name"
          data-key="name"
          placeholder={portraitName(myLook.value.portrait)}
          value={typed ?? name}
          change={type}
        />
        <button type="submit" data-key="rename" aria-busy={isBusy || undefined}>
          {t("me.save")}
        </button>
      </div>
      <p class="soft" role="status">
        {t(outcome === "saved" ? "me.saved" : "me.name.about")}
      </p>
      <Alarm>{outcome === "blank" ? t("join.needsName") : trouble}</Alarm>
    </form>
  );
}

function Devices({ person: { devices, this_device }, ask }: { person: Me; ask: (deed: Deed) => void }) {
  return (
    <ul class="roster devices">
      {devices.map(({ id, label, seen_at }) => {
        const [name, isThis] = [label ?? t("me.device"), id === this_device];
        const deed = {
          title: t("me.revoke"),
          consequence: t("me.revoke.about", { name }),
          request: () => revoke(`devices/${id}`),
        };
        return (
          <li key={id}>
            <div>
              <strong>{name}</strong>
              <span class="soft">
                {isThis ? t("me.thisDevice") : t("me.seen", { time: dated(Date.parse(seen_at)) })}
              </span>
            </div>
            {!isThis && <IconButton name="close" label={t("me.revokeNamed", { name })} press={() => ask(deed)} />}
          </li>
        );
      })}
    </ul>
  );
}
