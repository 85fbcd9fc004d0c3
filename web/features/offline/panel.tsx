/** What the page says about playing without a connection. */

import "./offline.css";
import { CardHeading } from "../../shared/card-heading.tsx";
import { Alarm, Button } from "../../shared/controls.tsx";
import { arriving, awaited, isStarting } from "../../shared/device/engine.ts";
import { isStatic } from "../../shared/edition.ts";
import { contact, isServerAway } from "../../shared/either.ts";
import { isInATabOnIos } from "../../shared/service-worker.ts";
import { percent, t } from "../../shared/texts.ts";
import { lacksKey } from "./device-games.ts";
import { keepOffline, offline, removeOffline } from "./keeping.ts";

/** Whether a new game without friends would be on this device. */
export function playsHere(): boolean {
  return isStatic || (isServerAway.value && offline.value.is === "ready");
}

export function OfflinePanel() {
  const state = offline.value;
  return (
    <section class="offline">
      <CardHeading picture="download">{t("offline")}</CardHeading>
      <p class="soft" role="status">
        {state.is === "impossible" && t(`offline.${state.why}${isStatic ? ".static" : ""}`)}
        {(state.is === "off" || state.is === "refused") && t("offline.off")}
        {state.is === "arriving" && t("offline.arriving")}
        {state.is === "ready" && t(isStatic ? "offline.ready.static" : "offline.ready")}
      </p>
      {state.is === "arriving" && <Bar done={state.done} />}
      <Alarm refusal={"failure" in state ? state.failure : null} />
      {(state.is === "off" || state.is === "refused") && (
        <div class="buttons">
          <Button name="keep-offline" label={t("offline.keep")} press={keepOffline} />
        </div>
      )}
      {lacksKey.value && <p class="caution">{t("offline.needsKey")}</p>}
      {state.is === "ready" && isInATabOnIos() && <p class="caution">{t("offline.homeScreen")}</p>}
      {state.is === "ready" && <p class="soft">{t("offline.thinksLess")}</p>}
      {state.is === "ready" && !isStatic && (
        <div class="buttons">
          <Button name="remove-offline" label={t("offline.remove")} press={removeOffline} />
        </div>
      )}
    </section>
  );
}

/** For the top of the front page. A slow line is not mentioned, or the buttons would jump under a finger. */
export function Caveat() {
  const state = offline.value;
  if (isStatic && state.is === "impossible" && state.why === "oldBrowser")
    return <Caution of="offline.oldBrowser.static" />;
  if (isStatic || contact.value !== "failed" || state.is === "unknown") return null;
  return <Caution of={state.is === "ready" ? "offline.away.ready" : "offline.away"} />;
}

function Caution({ of }: { of: string }) {
  return (
    <p class="caution" role="status">
      {t(of)}
    </p>
  );
}

/** The static edition has nobody to carry moves between devices. */
export function OnlinePlay() {
  // The address of a site on GitHub Pages names the repository that has published it.
  const [, owner, repository] = /^https:\/\/([\w-]+)\.github\.io\/([\w.-]+)\//.exec(location.href) ?? [];
  return (
    <section class="online">
      <CardHeading picture="phones">{t("offline.online")}</CardHeading>
      <p class="soft">{t("offline.online.about")}</p>
      <code>python3 scripts/play.py --share</code>
      {repository && (
        <div class="buttons">
          <a class="button" href={`https://github.com/${owner}/${repository}`}>
            {t("offline.online.source")}
          </a>
        </div>
      )}
    </section>
  );
}

/** On any screen, while something waits for the engine to arrive or start. */
export function EngineProgress() {
  const done = arriving.value;
  if (isStarting.value ? !awaited.value : done === null) return null;
  return (
    <div class="engine-progress" role="status">
      {t(done === null || done >= 1 ? "offline.starting" : "offline.loading")}
      {done !== null && done < 1 && <Bar done={done} />}
    </div>
  );
}

function Bar({ done }: { done: number }) {
  return (
    <div class="download">
      <progress value={done} aria-label={t("offline.progress")} />
      <span aria-hidden="true">{percent(done)}</span>
    </div>
  );
}
