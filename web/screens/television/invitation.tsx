/** How a phone gets to this screen: by the QR code into its group, or with a group of its own by the short code. */

import { useLayoutEffect } from "preact/hooks";
import { ask, tableAddress } from "../../shared/api.ts";
import { classes } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { QrCode, useSite } from "../../shared/link-card.tsx";
import { unlessRefused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import type { GroupOutline, ScreenState } from "./screen-line.ts";

interface KeptInvite {
  group: string;
  table: string;
  invite: string;
}

const keptInvite = () => recall<KeptInvite | null>("screenInvite", null);

/**
 * Keeps the lobby's invite for latecomers, because it later leads on to the group. It is the only way into the group
 * that a screen is given, and it is forgotten once the screen no longer shows that group.
 */
export function useKeptInvite(state: ScreenState | null): void {
  const group = state?.group;
  useLayoutEffect(() => {
    if (group?.invite) remember("screenInvite", { group: group.id, table: group.games[0].id, invite: group.invite });
    else if (state && keptInvite()?.group !== group?.id) remember("screenInvite", null);
  }, [state]);
}

/** There is none once the host has renewed the group's link. */
async function routeForLatecomers({ id }: GroupOutline): Promise<string | undefined> {
  const kept = keptInvite();
  if (kept?.group !== id) return undefined;
  const request = { body: { invite: kept.invite } };
  const preview = await ask<Schemas["InvitePreview"]>(`${tableAddress(kept.table)}/preview`, request).catch(
    unlessRefused,
  );
  return preview?.group ? `group/${id}/${preview.group.key}` : undefined;
}

/** The way into the lobby. A QR code that leads a phone to its own "localhost" would only puzzle people, so they get advice. */
export function Invitation({ route }: { route: string }) {
  const site = useSite();
  if (!site.isCurrent) return <section class="tv-invitation" />;
  const url = new URL(`#/${route}`, site.value ?? location.href).href;
  return (
    <section class={classes("tv-invitation", { unreachable: !site.value })}>
      <h2>{t(site.value ? "tv.scan" : "tv.unreachable")}</h2>
      {site.value ? <QrCode text={url} /> : <Unreachable />}
      <p class="tv-without-scanning">
        {site.value ? (
          t("tv.cannotScan")
        ) : (
          <a href={url} target="_blank" rel="noreferrer">
            {t("tv.joinHere")}
          </a>
        )}
      </p>
    </section>
  );
}

export function LateInvitation({ group }: { group: GroupOutline }) {
  const site = useSite().value;
  const { value: route, isCurrent } = useFetched(() => routeForLatecomers(group), group.version);
  if (!site || !route) return <p class="tv-latecomers">{isCurrent && t("tv.latecomers")}</p>;
  return (
    <section class="tv-invitation">
      <h2>{t("tv.scan.late")}</h2>
      <QrCode text={new URL(`#/${route}`, site).href} />
    </section>
  );
}

function Unreachable() {
  return (
    <div class="tv-unreachable">
      <p>{t("tv.unreachable.lan")}</p>
      <code translate={false}>spieltisch --lan</code>
      <p>{t("tv.unreachable.share")}</p>
      <code translate={false}>spieltisch --share</code>
    </div>
  );
}

export function ShortCode({ code }: { code: string }) {
  return (
    <section class="tv-code">
      <p>
        <strong>{t("tv.code.title")}</strong> {t("tv.code.about", { button: t("tv.attach") })}
      </p>
      <b>{code.replace(/(.{4})(?=.)/g, "$1 ")}</b>
    </section>
  );
}
