/** What a series of shipped puzzles can have in common. The address names only that, as a theme's name is a clue. */
export const SERIES = ["theme", "grade"] as const;

export function addressOf({ key }: { key: string }, series?: string): string {
  return series ? `#/puzzles/${key}/${series}` : `#/puzzles/${key}`;
}
