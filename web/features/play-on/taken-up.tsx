/** Tells everyone at a table that its game was taken up from a record. */

import { useState } from "preact/hooks";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Banner } from "../../table/banner.tsx";
import type { Aside } from "../../table/log.tsx";

const TABLES_KEPT = 20;

/** It stays until it has been acknowledged in this browser. The log keeps it for good. */
export function TakenUp({ snapshot: { id, starts_at, is_over } }: { snapshot: Snapshot }) {
  const [read, setRead] = useState(() => recall<string[]>("takenUp", []));
  if (!starts_at || is_over || read.includes(id)) return null;
  const press = () => {
    const all = [id, ...read].slice(0, TABLES_KEPT);
    remember("takenUp", all);
    setRead(all);
  };
  const actions = [{ name: "taken-up", label: t("consent.noted"), press }];
  return <Banner name="taken-up" words={[t("playOn.takenUp")]} details={[t("playOn.means")]} actions={actions} />;
}

export function startInLog({ starts_at }: Snapshot): Aside[] {
  return starts_at ? [{ steps: starts_at, words: `${t("playOn.takenUp")} ${t("playOn.means")}` }] : [];
}
