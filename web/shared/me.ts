/**
 * The person at this browser. They have no account: the browser is one of their devices, and has one token.
 * The server keeps a copy of it in a cookie, because Safari deletes a page's storage after a week without a visit.
 */

import { signal } from "@preact/signals";
import { ask, type Sending } from "./api.ts";
import type { ChosenLook } from "./cast/looks.ts";
import { chooseLook, myLook } from "./cast/my-look.ts";
import { realClock } from "./clock.ts";
import { isStatic } from "./edition.ts";
import { asRefusal, NO_SEAT, Refused } from "./refused.ts";
import { withRetries } from "./retries.ts";
import { lifeOf, recall, remember, whenStoredElsewhere } from "./storage.ts";
import type { Schemas } from "./wire.ts";

export type Me = Schemas["Me"];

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
/** The refused token stays stored until the person starts afresh, since the server may be on the wrong database. */
export const wasRevoked = signal(false);
/** The server has said that the person removed this device, or deleted their data. */
export const wasRemoved = signal(false);
/** It is found out only where the token could not be stored either. */
export const lacksCookie = signal(false);

/** Every attempt to become someone sends the same token, so that a resend makes no second person. */
let proposedToken: string | null = null;
/** The token that this tab has made. Another tab may store its own at the same moment. */
let registeredToken: string | null = null;

whenStoredElsewhere("me", () => {
  me.value = recall("me", null);
});
whenStoredElsewhere("device", () => {
  wasRevoked.value = false;
  wasRemoved.value = false;
  yieldToOtherTab().catch(asRefusal);
});

export function deviceToken(): string | null {
  return isStatic || wasRevoked.peek() ? null : recall("device", null);
}

/** The token from storage, or else from the cookie. Null if this browser is nobody's. */
async function findDevice(): Promise<string | null> {
  const kept = isStatic || deviceToken() ? null : await tokenInCookie();
  if (kept && !deviceToken()) become(kept);
  return deviceToken();
}

/** Makes this browser someone, if it is not yet. It is safe to repeat. A person without a name gets this one. */
export async function ensureDevice(name?: string): Promise<string> {
  const known = await findDevice();
  if (!known) return register("api/people", { name: name || null, ...myLook.peek() });
  if (name && me.peek()?.name === null) rename(name).catch(asRefusal);
  return known;
}

/** A request with the device's token. If the server no longer knows that, the cookie's token takes its place. */
export async function askAsMe<T>(address: string, request: Sending = {}): Promise<T> {
  const token = await findDevice();
  if (!token) throw new Refused(NO_SEAT, { code: "device_revoked" });
  try {
    return await ask<T>(address, { ...request, token });
  } catch (error) {
    if (asRefusal(error).problem.code !== "device_revoked") throw error;
    await replaceRefused(token, Boolean(asRefusal(error).problem.facts?.by_its_person));
    return askAsMe(address, request);
  }
}

/** For a `catch` where it is an answer like any other that this browser is nobody's. */
export function nullIfNobody(error: unknown): null {
  if (asRefusal(error).problem.code !== "device_revoked") throw error;
  return null;
}

export async function fetchMe(): Promise<Me | null> {
  const heard = await askAsMe<Me>("api/me").catch(nullIfNobody);
  if (heard && deviceToken()) setMe(heard);
  return heard;
}

/** If the server is away, `me` stays as it was. */
export async function refreshMe(): Promise<void> {
  await fetchMe().catch(asRefusal);
}

export async function rename(name: string): Promise<void> {
  await askAsMe("api/me", { method: "PATCH", body: { name } });
  await refreshMe();
}

/** Each look is sent when the one before it has been answered, so the server keeps the last. */
let lookSent: Promise<unknown> = Promise.resolve();

/** The look holds here at once. The server keeps it for the person's other devices, if it can be reached. */
export function chooseOwnLook(look: ChosenLook): void {
  chooseLook(look);
  const send = () => deviceToken() && askAsMe("api/me", { method: "PATCH", body: myLook.peek() }).catch(asRefusal);
  lookSent = lookSent.then(send);
}

/** Makes this browser a device of the link's person. If it was someone already, the two become one person. */
export async function followLink(link: string): Promise<void> {
  const merged = await askAsMe("api/devices", { body: { link, label: deviceLabel() } }).catch(nullIfNobody);
  if (!merged) await register("api/devices", { link });
  remember("link", link);
  await refreshMe();
}

export function become(token: string): void {
  setToken(token);
  renewCookie();
  refreshMe();
}

export function becomeNobody(): void {
  for (const key of ["myTables", "name", "talk.unsent", "talk.read", "agreements", "lostSteps", "leftLobbies"])
    remember(key, null);
  setToken(null);
}

export function renewCookie(): void {
  const renew = async () => {
    await askAsMe("api/cookie", { method: "PUT" });
    lacksCookie.value = lifeOf("device") !== "browser" && !(await tokenInCookie());
  };
  withRetries(realClock, renew, { answered() {}, late() {}, refused() {} });
}

export function newSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(18))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function register(address: string, body: object): Promise<string> {
  proposedToken ??= `device.${newSecret()}`;
  const token = proposedToken;
  await ask(address, { body: { ...body, label: deviceLabel(), token } });
  registeredToken = token;
  if (!deviceToken()) become(token);
  await yieldToOtherTab();
  return deviceToken() ?? token;
}

/** When two tabs have each become someone, the stored token wins, and the two people are merged. */
async function yieldToOtherTab(): Promise<void> {
  if (!registeredToken || !deviceToken() || registeredToken === deviceToken()) return;
  await askAsMe("api/me/merge", { body: { token: registeredToken } });
  renewCookie();
}

async function replaceRefused(refused: string, isByItsPerson: boolean): Promise<void> {
  const kept = await tokenInCookie();
  if (refused !== deviceToken()) return;
  if (kept && kept !== refused) return become(kept);
  wasRevoked.value = true;
  wasRemoved.value = isByItsPerson;
  setMe(null);
}

async function tokenInCookie(): Promise<string | null> {
  return (await ask<{ token: string | null }>("api/cookie")).token;
}

function setToken(token: string | null): void {
  remember("device", token);
  for (const key of ["link", "list"]) remember(key, null);
  proposedToken = null;
  wasRevoked.value = false;
  wasRemoved.value = false;
  setMe(null);
}

function setMe(person: Me | null): void {
  const before = me.peek();
  // Only a change on the server counts, or it would undo a choice that was made here without a connection.
  if (person && (person.portrait !== before?.portrait || person.colour !== before.colour)) chooseLook(person);
  remember("me", person);
  me.value = person;
}

function deviceLabel(): string | null {
  const isNamed = (word: string) => navigator.userAgent.includes(word);
  const browser = Object.entries(BROWSERS).find(([word]) => isNamed(word))?.[1];
  return [browser, SYSTEMS.find(isNamed)?.replace("CrOS", "ChromeOS")].filter(Boolean).join(" · ") || null;
}
