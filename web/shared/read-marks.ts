/** How far the person has read each talk, here or on another device. A mark is a line's id, so it holds at all of a group's tables. */

import { signal } from "@preact/signals";
import { recall, remember, whenStoredElsewhere } from "./storage.ts";

const MARKS_KEPT = 50;

const stored = () => recall<string[]>("talk.read", []);

export const readMarks = signal(stored());
whenStoredElsewhere("talk.read", () => {
  readMarks.value = stored();
});

/** It takes the place of the marks on earlier lines of the same talk. */
export function addReadMark(id: string, talk: { id: string }[]): void {
  const marks = stored();
  if (marks.includes(id)) return;
  const earlier = talk.slice(0, talk.findIndex((line) => line.id === id) + 1).map((line) => line.id);
  readMarks.value = [id, ...marks.filter((mark) => !earlier.includes(mark))].slice(0, MARKS_KEPT);
  remember("talk.read", readMarks.value);
}
