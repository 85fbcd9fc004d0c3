/** Who this browser is in a group: its person, and perhaps earlier ones, or people whose seats' own tokens it holds. */

import { api, ask } from "../../shared/api.ts";
import { present } from "../../shared/lists.ts";
import { deviceToken, earlierTokens } from "../../shared/me.ts";
import { isADevices, myTables } from "../../shared/my-tables.ts";
import { isRefusal, NO_SEAT, Refused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import type { Schemas } from "../../shared/wire.ts";

export type Group = Schemas["GroupSnapshot"];
export type Member = Schemas["GroupMember"];
export type PlayedGame = Schemas["PlayedGame"];
export type NextGame = Schemas["NextGame"];

/** A token, with the group as it was first seen through it. */
export interface Pass {
  token: string;
  group: Group;
}

const GROUPS_KEPT = 50;

export const groupAddress = (id: string) => `api/groups/${encodeURIComponent(id)}`;

const ownIn = ({ members }: Group) => members.filter(({ yours }) => yours).map(({ id }) => id);
const noted = () => recall<{ id: string; tokens: string[] }[]>("groups", []);

export function seatTokensIn(id: string): string[] {
  return noted().find((group) => group.id === id)?.tokens ?? [];
}

export function notAMember(): Refused {
  return new Refused(NO_SEAT, { code: "not_a_member" });
}

/** At least one pass, each for other members. `address` is the group's, or that of a table's group. */
export async function passesFor(address: string, seatTokens: string[]): Promise<Pass[]> {
  const tokens = present([
    deviceToken(),
    ...earlierTokens(),
    ...new Set(seatTokens.filter((token) => !isADevices(token))),
  ]);
  const tryOut = (token: string) =>
    ask<Group>(address, { token }).then(
      (group) => ({ token, group }),
      (error) => (isRefusal(error, NO_SEAT) ? null : Promise.reject(error)),
    );
  const passes = present(await Promise.all(tokens.map(tryOut))).filter(({ group }, place, all) =>
    ownIn(group).some((member) => !all.slice(0, place).some((earlier) => ownIn(earlier.group).includes(member))),
  );
  if (!passes.length) throw notAMember();
  noteSeatTokens(passes);
  return passes;
}

/** The server leads a device to its groups. A seat's own token is known only here. */
function noteSeatTokens(passes: Pass[]): void {
  const { id } = passes[0].group;
  const tokens = [...new Set([...seatTokensIn(id), ...passes.map(({ token }) => token)])].filter(
    (each) => !isADevices(each),
  );
  const others = noted().filter((group) => group.id !== id);
  if (tokens.length) remember("groups", [{ id, tokens }, ...others].slice(0, GROUPS_KEPT));
}

/** The first pass's view, in which the other passes' members are one's own too. */
export function seenThrough(passes: Pass[], group: Group): Group {
  const also = passes.slice(1).flatMap((pass) => ownIn(pass.group));
  return { ...group, members: group.members.map((each) => ({ ...each, yours: each.yours || also.includes(each.id) })) };
}

export function hostsToken(passes: Pass[]): string {
  return (passes.find(({ group }) => group.members.some(({ yours, host }) => yours && host)) ?? passes[0]).token;
}

export function tokenOfMember(passes: Pass[], member: Member): string {
  if (!member.yours) return hostsToken(passes);
  return (passes.find(({ group }) => ownIn(group).includes(member.id)) ?? passes[0]).token;
}

/** Gives this browser its seats at one of the group's tables. A game that has just started is shown from its start. */
export async function takeSeats(passes: Pass[], game: PlayedGame, hasJustStarted: boolean): Promise<void> {
  const seatsThrough = async ({ token, group }: Pass, place: number) =>
    place
      ? ((await ask<Group>(groupAddress(group.id), { token })).games.find(({ id }) => id === game.id)?.yours ?? [])
      : game.yours;
  const seats = await Promise.all(passes.map(seatsThrough));
  const tokens = game.names.map((_, seat) => {
    const token = passes.find((_, place) => seats[place].includes(seat))?.token;
    return !token ? null : isADevices(token) ? `${token}.${seat}` : token;
  });
  if (!tokens.some(Boolean) || myTables.find(game.id)) return;
  const shown = hasJustStarted ? 0 : (await api.glance(game.id)).version;
  myTables.keep(game.id, tokens, { shown, over: game.is_over, opened: Date.parse(game.opened_at) });
}
