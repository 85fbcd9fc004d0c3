/** Finding events by their type, so that the compiler knows their details. */

import { lastIndexWhere } from "./lists.ts";

type Typed = { type: string };
type OfType<Event extends Typed, Type> = Event extends Typed
  ? [Type & Event["type"]] extends [never]
    ? never
    : Event
  : never;

export function lastOfType<Event extends Typed, Type extends Event["type"]>(
  events: readonly Event[],
  ...types: Type[]
): OfType<Event, Type> | undefined {
  return events[lastIndexWhere(events, ({ type }) => types.includes(type as Type))] as OfType<Event, Type> | undefined;
}

export function allOfType<Event extends Typed, Type extends Event["type"]>(events: readonly Event[], type: Type) {
  return events.filter((event) => event.type === type) as OfType<Event, Type>[];
}
