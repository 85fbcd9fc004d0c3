/** A browser becomes a device of someone's, or is told that it is one no longer. */

import { useLayoutEffect } from "preact/hooks";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { becomeNobody, fetchMe, followLink, me } from "../../shared/me.ts";
import { useNoReload } from "../../shared/release.ts";
import { type Routed, showAddress } from "../../shared/route.ts";
import { recall } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import { useErrand } from "../../shared/use-errand.ts";

export function DeviceScreen({ path: [link = ""] }: Routed) {
  const isSomeoneElse = useFetched(async () => Boolean(await fetchMe()) && link !== recall("link", ""));
  const asksFirst = isSomeoneElse.value;
  const name = me.peek()?.name;
  const who = name ? t("me.arrive.named", { name }) : t("me.arrive.someone");
  const { run, isBusy, trouble } = useErrand();
  const goHome = () => location.replace("#/");
  const arrive = () => run(() => followLink(link), goHome);
  useNoReload();
  useLayoutEffect(() => (link ? showAddress("#/device") : goHome()), []);
  useLayoutEffect(() => void (link && asksFirst === false && arrive()), [asksFirst]);
  if (asksFirst === undefined) return <Awaiting fetched={isSomeoneElse} />;
  return (
    <main class="front">
      <h1>Spieltisch</h1>
      <section class="new-table">
        <h2>{t("me.arrive")}</h2>
        {(asksFirst || !trouble) && <p>{asksFirst ? `${who} ${t("me.arrive.about")}` : t("loading")}</p>}
        {asksFirst && <p class="caution">{t("me.arrive.caution")}</p>}
        <Alarm>{trouble}</Alarm>
        <div class="buttons begin">
          {asksFirst && <Button name="confirm" label={t("me.arrive.yes")} press={arrive} busy={isBusy} primary />}
          <Button name="cancel" label={t(asksFirst ? "leave.cancel" : "home")} press={goHome} />
        </div>
      </section>
    </main>
  );
}

/** It stands before any screen, which then starts as in a browser that has never been here. */
export function Revoked() {
  const startAfresh = () => {
    if (/^#\/(table|me|group\/[\w-]+$)/.test(location.hash)) location.replace("#/");
    becomeNobody();
  };
  return (
    <main class="front">
      <h1>Spieltisch</h1>
      <section class="new-table">
        <Alarm>{t("error.device_revoked")}</Alarm>
        <p>{t("me.revoked.about")}</p>
        <Button name="afresh" label={t("me.revoked.afresh")} press={startAfresh} primary />
      </section>
    </main>
  );
}
