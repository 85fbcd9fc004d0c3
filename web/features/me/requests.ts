/** What a person can ask about themselves. */

import { ask } from "../../shared/api.ts";
import { OLD_KEYS } from "../../shared/convert-storage.ts";
import { replaced } from "../../shared/lists.ts";
import { askAsMe, becomeNobody, deviceToken, nullIfNobody, refreshMe, rename } from "../../shared/me.ts";
import { isRefusal, NO_SEAT } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import type { Schemas } from "../../shared/wire.ts";
import { deleteOnThisDevice } from "../journal/keeping.ts";
import { PERSON, type Sitter } from "../set-up/sitters.ts";

/** The server keeps only a link's hash. One that it will not take from a device has been replaced or revoked. */
export async function knownLink(): Promise<string | null> {
  const link = recall<string | null>("link", null);
  try {
    if (link) await ask("api/devices", { body: { link, token: deviceToken() } });
    return link;
  } catch (error) {
    if (isRefusal(error, NO_SEAT)) return null;
    throw error;
  }
}

export async function newLink(): Promise<string> {
  const { link } = await askAsMe<Schemas["PrivateLink"]>("api/me/link", { method: "POST" });
  remember("link", link);
  refreshMe();
  return link;
}

/** It also replaces a name that was typed into the front page's set-up, which would otherwise go first. */
export async function changeOwnName(name: string): Promise<void> {
  const sitters = recall<Sitter[]>("sitters", []);
  const own = sitters.findIndex(({ who }) => who === PERSON);
  remember("name", name);
  if (sitters[own]?.name) remember("sitters", replaced(sitters, own, { ...sitters[own], name }));
  if (deviceToken()) await rename(name);
}

export async function revoke(what: "link" | "seat-tokens" | `devices/${string}`): Promise<void> {
  await askAsMe(`api/me/${what}`, { method: "DELETE" });
  await refreshMe();
}

export async function deleteMe(): Promise<void> {
  await askAsMe("api/me", { method: "DELETE" }).catch(nullIfNobody);
  for (const key of ["sitters", "record", "key", "daily.secret", ...OLD_KEYS]) remember(key, null);
  await deleteOnThisDevice();
  becomeNobody();
}
