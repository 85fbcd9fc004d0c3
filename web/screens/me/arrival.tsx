/** A browser becomes a device of someone's, or is told that it is one no longer. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Alarm, Button } from "../../shared/controls.tsx";
import { deviceToken, wasRevoked } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import { type Routed, showAddress } from "../route.ts";
import { arriveBy } from "./requests.ts";

export function DeviceScreen({ path: [link = ""] }: Routed) {
  const [asksFirst] = useState(() => Boolean(deviceToken() || myTables.all().length) && link !== recall("link", ""));
  const { run, isBusy, trouble } = useErrand();
  const goHome = () => location.replace("#/");
  const arrive = () => run(() => arriveBy(link), goHome);
  useNoReload();
  useLayoutEffect(() => {
    if (!link) return goHome();
    showAddress("#/device");
    if (!asksFirst) arrive();
  }, []);
  return (
    <main class="front">
      <h1>Spieltisch</h1>
      <section class="new-table">
        <h2>{t("me.arrive")}</h2>
        {(asksFirst || !trouble) && <p>{t(asksFirst ? "me.arrive.about" : "loading")}</p>}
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
    wasRevoked.value = false;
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
