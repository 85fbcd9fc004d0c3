/** Where a talk is held: at a table, or in a group. */

import { groupAddress, tableAddress } from "../../shared/api.ts";
import { type Look, looksOf } from "../../shared/cast/looks.ts";
import { ensureDevice, me } from "../../shared/me.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import type { Said, Schemas, Snapshot } from "../../shared/wire.ts";

export interface Speaker {
  name: string;
  token: () => string | Promise<string>;
  /** Says who speaks, where the token stands for several members. */
  member?: string;
}

/** A line that is still on its way has only the name. */
export type Spoken = Pick<Said, "name"> & Partial<Said>;

export interface Place {
  address: string;
  heard: Said[] | null;
  /** The people at this device. A spectator without a name is not among them yet. */
  speakers: Speaker[];
  lookOf?: (line: Spoken) => Look | undefined;
  isAmongSpectators?: boolean;
  /** Finds out anew whether the person has a seat here. */
  checkSeats?: () => void;
  /** For lines that were said with a seat's own token. */
  isOwn: (line: Said) => boolean;
}

export function placeAtTable({ id, seats }: Snapshot, mine: MyTable | undefined, heard: Said[] | null): Place {
  const tokens = mine?.tokens ?? [];
  const seated = seats.flatMap(({ name }, seat) => {
    const token = tokens[seat];
    return token ? [{ name, token: () => token }] : [];
  });
  const name = me.value?.name;
  const looks = looksOf(seats);
  // The group's earlier tables had other seats.
  const seatOf = (line: Spoken) =>
    (line.table === id ? line.seat : null) ?? seats.findIndex((seat) => seat.name === line.name);
  return {
    address: tableAddress(id),
    heard,
    speakers: seated.length || !name ? seated : [{ name, token: ensureDevice }],
    lookOf: seated.length ? (line) => looks[seatOf(line)] : undefined,
    isAmongSpectators: !seated.length,
    checkSeats: () => myTables.check(id).catch(asRefusal),
    isOwn: ({ table, seat }) => table === id && Boolean(tokens[seat ?? -1]),
  };
}

export function placeInGroup({ id, members }: Schemas["GroupSnapshot"], heard: Said[] | null): Place {
  const looks = looksOf(members);
  const own = members.filter(({ yours }) => yours);
  return {
    address: groupAddress(id),
    heard,
    speakers: own.map(({ id: member, name }) => ({ name, member, token: ensureDevice })),
    lookOf: (line) => looks[members.findIndex(({ id, name }) => id === line.member || name === line.name)],
    isOwn: ({ speaker }) => own.some((member) => member.id === speaker),
  };
}
