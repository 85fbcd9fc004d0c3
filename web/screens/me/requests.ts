/** What a person can ask about themselves. */

import { ask } from "../../shared/api.ts";
import { becomeNobody, deviceToken, followLink, keepAsEarlier, refreshMe, wasRevoked } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { isRefusal, NO_SEAT } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import type { Schemas } from "../../shared/wire.ts";

type Me = Schemas["Me"];

const remove = (path: string, token = deviceToken()) => ask<void>(`api/me${path}`, { method: "DELETE", token });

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
  const { link } = await ask<Schemas["PrivateLink"]>("api/me/link", { method: "POST", token: deviceToken() });
  remember("link", link);
  refreshMe();
  return link;
}

export async function revokeLink(): Promise<void> {
  await remove("/link");
  remember("link", null);
  await refreshMe();
}

/** The link goes first, or the device could come back by it. */
export async function revokeDevice(id: string): Promise<void> {
  await revokeLink();
  await remove(`/devices/${id}`);
  await refreshMe();
}

export async function revokeSeatTokens(): Promise<void> {
  await remove("/seat-tokens");
  await refreshMe();
}

export async function deleteMe(): Promise<void> {
  if (deviceToken()) await remove("").catch(unlessRevoked);
  wasRevoked.value = false;
  becomeNobody();
  for (const key of ["tables", "sitters", "record", "joining", "device.former", "device.earlier", "groups", "key"])
    remember(key, null);
}

/** The browser keeps the token of the person that it has been so far, and with that their tables and groups. */
export async function arriveBy(link: string): Promise<void> {
  const earlier = deviceToken();
  if (earlier && link === recall("link", null)) return;
  await myTables.list().catch(unlessRevoked);
  const was = await refreshMe();
  await followLink(link);
  wasRevoked.value = false;
  const is = await ask<Me>("api/me", { token: deviceToken() });
  if (was?.id === is.id) await remove(`/devices/${was.this_device}`);
  else if (was && earlier) keepAsEarlier(earlier);
}

function unlessRevoked(error: unknown): void {
  if (!isRefusal(error, NO_SEAT)) throw error;
}
