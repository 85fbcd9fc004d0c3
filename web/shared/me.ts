/** The person at this browser. They have no account: the browser is one of their devices, and has a token. */

import { effect, signal } from "@preact/signals";
import { ask, revokedToken } from "./api.ts";
import { asRefusal } from "./refused.ts";
import { recall, remember } from "./storage.ts";
import type { Schemas } from "./wire.ts";

export type Me = Schemas["Me"];

const FORMER_KEPT = 3;
const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux"];
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};

/** As last heard from the server. Null while this browser is nobody's. */
export const me = signal<Me | null>(recall("me", null));
/** Until the person has been told. */
export const wasRevoked = signal(false);

export function deviceToken(): string | null {
  return recall("device", null);
}

/** Of the people that this browser has been before it followed someone's link. Their groups stay within its reach. */
export function earlierTokens(): string[] {
  return recall("device.earlier", []);
}

export function keepAsEarlier(token: string): void {
  remember("device.earlier", [token, ...earlierTokens()].slice(0, FORMER_KEPT));
}

/** For one of the person's seats, at any table. The browser must be someone's. */
export function tokenFor(seat: number): string {
  return `${deviceToken()}.${seat}`;
}

/** Makes this browser someone, if it is not yet. It is safe to repeat. A person without a name gets this one. */
export async function ensureDevice(name?: string): Promise<string> {
  const known = deviceToken();
  if (known) {
    if (name && !me.peek()?.name) rename(name).catch(asRefusal);
    return known;
  }
  const token = reservedToken();
  await ask("api/people", { body: { name: name || null, label: deviceLabel(), token } });
  become(token);
  return token;
}

/** If the server is away, `me` stays as it was. */
export async function refreshMe(): Promise<Me | null> {
  const token = deviceToken();
  const heard = token ? await ask<Me>("api/me", { token }).catch((error) => void asRefusal(error)) : null;
  if (heard !== undefined && token === deviceToken()) {
    remember("me", heard);
    me.value = heard;
  }
  return me.peek();
}

export async function rename(name: string): Promise<void> {
  await ask("api/me", { method: "PATCH", token: deviceToken(), body: { name } });
  await refreshMe();
}

/** Makes this browser a device of the person whose private link this is. */
export async function followLink(link: string): Promise<void> {
  const token = reservedToken();
  await ask("api/devices", { body: { link, label: deviceLabel(), token } });
  become(token);
  remember("link", link);
}

/** Also for when the person has been deleted. */
export function becomeNobody(): void {
  for (const key of ["device", "me", "link", "name", "list"]) remember(key, null);
  me.value = null;
}

/** A token that was refused may be good again: the server may have run on another database for a while. */
export async function recoverDevice(): Promise<void> {
  for (const token of deviceToken() ? [] : recall<string[]>("device.former", [])) {
    const isGood = await ask("api/me", { token }).catch((error) => void asRefusal(error));
    if (isGood && !deviceToken()) return become(token);
  }
}

/** The token that this browser will have next. It is stored ahead, so that two tabs and a resend all use the same. */
export function reservedToken(): string {
  const reserved = recall<string | null>("device.next", null);
  if (reserved) return reserved;
  const token = `device.${newSecret()}`;
  remember("device.next", token);
  return token;
}

export function newSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(18))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function become(token: string): void {
  if (token !== deviceToken()) {
    for (const key of ["me", "link"]) remember(key, null);
    remember("device", token);
    me.value = null;
  }
  remember("device.next", null);
  refreshMe();
}

function deviceLabel(): string | null {
  const isNamed = (word: string) => navigator.userAgent.includes(word);
  const browser = Object.entries(BROWSERS).find(([word]) => isNamed(word))?.[1];
  return [browser, SYSTEMS.find(isNamed)?.replace("CrOS", "ChromeOS")].filter(Boolean).join(" · ") || null;
}

effect(() => {
  const [refused, token] = [revokedToken.value, deviceToken()];
  const valid = earlierTokens().filter((each) => !refused?.startsWith(each));
  if (valid.length < earlierTokens().length) remember("device.earlier", valid);
  if (!token || !refused?.startsWith(token)) return;
  const former = recall<string[]>("device.former", []).filter((each) => each !== token);
  remember("device.former", [token, ...former].slice(0, FORMER_KEPT));
  becomeNobody();
  wasRevoked.value = true;
});
