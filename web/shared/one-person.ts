import type { Snapshot } from "./wire.ts";

/** Whether all seats but one are bots'. */
export function hasOnePerson({ seats }: Pick<Snapshot, "seats">): boolean {
  return seats.filter(({ bot }) => !bot).length === 1;
}
