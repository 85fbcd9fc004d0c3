import { lineUp, PERSON, type Planned } from "../set-up/sitters.ts";

/** The looks at a real table. The seat `own` has the person's, and whoever has no name is called after their portrait. */
export function companionSeats(names: string[], own: number): Planned[] {
  const fromOwn = [...names.slice(own), ...names.slice(0, own)];
  const planned = lineUp(fromOwn.map((name) => ({ who: PERSON, name })));
  return names.map((_, seat) => planned[(seat - own + names.length) % names.length]);
}
