const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

/** A length of time in its largest unit and the next one. What is left over is dropped. */
export function inUnits(seconds: number): [unit: string, count: number][] {
  const place = UNITS.findIndex(([, length]) => seconds >= length);
  if (place < 0) return [["second", 0]];
  const [[unit, length], smaller] = UNITS.slice(place);
  const largest: [string, number] = [unit, Math.floor(seconds / length)];
  const rest = smaller && Math.floor((seconds % length) / smaller[1]);
  return rest ? [largest, [smaller[0], rest]] : [largest];
}
