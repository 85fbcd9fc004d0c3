/**
 * Converts what earlier releases of the page have stored: several people in one browser, and tokens for single seats.
 * Every request is safe to repeat, and the old entries are deleted last, so an attempt that fails loses nothing.
 */

import { api, ask } from "./api.ts";
import { isStatic } from "./edition.ts";
import { present } from "./lists.ts";
import { askAsMe, become, deviceToken, ensureDevice, fetchMe, nullIfNobody, wasRevoked } from "./me.ts";
import { myTables, type TableNotes, type Tokens } from "./my-tables.ts";
import { unlessRefused } from "./refused.ts";
import { recall, remember } from "./storage.ts";
import type { Schemas } from "./wire.ts";

interface OldTable extends Pick<TableNotes, "id" | "invite" | "opened" | "shown" | "hidden" | "left"> {
  tokens: Tokens;
  unsent?: { token: string; prompt: string; step: string };
}

export const OLD_KEYS = ["tables", "groups", "joining", "device.earlier", "device.former", "device.next"];
const TOKENS_IN_A_REQUEST = 100;

export async function convertStorage(): Promise<void> {
  if (isStatic || OLD_KEYS.every((key) => recall(key, null) === null)) return;
  await fetchMe();
  if (wasRevoked.peek()) return; // the server may be on the wrong database

  const devices = ["device.next", "device.former", "device.earlier"].flatMap((key) =>
    recall<string | string[]>(key, []),
  );
  for (const token of devices) {
    if (deviceToken()) await askAsMe("api/me/merge", { body: { token } });
    else if (await ask("api/me", { token }).catch(nullIfNobody)) become(token);
  }

  const tables = [...recall<OldTable[]>("tables", []), ...(await tableBeingJoined())];
  const held = [...tables, ...recall<{ tokens: Tokens }[]>("groups", [])].flatMap(({ tokens }) => present(tokens));
  const adopted = await adopt(held.filter((token) => !token.startsWith("device.")));
  const isOwn = (token: string) =>
    adopted.includes(token) || [deviceToken(), ...devices].some((device) => token.startsWith(`${device}.`));
  for (const table of tables) keepTable(table, isOwn);
  for (const key of OLD_KEYS) remember(key, null);
}

async function tableBeingJoined(): Promise<OldTable[]> {
  const { id, token } = recall("joining", { id: "", token: "" });
  const snapshot = id && (await api.glance(id, token).catch(unlessRefused));
  if (!snapshot) return [];
  const tokens = snapshot.seats.map((_, seat) => (seat === snapshot.seat ? token : null));
  return [{ id, tokens, opened: Date.now(), shown: snapshot.version }];
}

async function adopt(tokens: string[]): Promise<string[]> {
  if (!tokens.length) return [];
  await ensureDevice(recall("name", ""));
  const body = { tokens: tokens.slice(0, TOKENS_IN_A_REQUEST) };
  const { adopted } = await askAsMe<Schemas["Adopted"]>("api/me/seats", { body });
  return [...adopted, ...(await adopt(tokens.slice(TOKENS_IN_A_REQUEST)))];
}

function keepTable(
  { id, tokens, unsent, invite, opened, shown, hidden, left }: OldTable,
  isOwn: (token: string) => boolean,
) {
  const seats = tokens.flatMap((token, seat) => (token ? [seat] : []));
  const others = tokens.flatMap((token, seat) => (token && !isOwn(token) ? [[seat, token]] : []));
  myTables.keep(id, seats, {
    ...{ invite, opened, shown, hidden, left },
    seatTokens: others.length ? Object.fromEntries(others) : undefined,
    unsent: unsent && { seat: tokens.indexOf(unsent.token), prompt: unsent.prompt, step: unsent.step },
  });
}
