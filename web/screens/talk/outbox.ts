/** What one has said, until the socket brings it back. Lines go one by one, so they keep their order. */

import type { Clock } from "../../shared/clock.ts";
import { insist } from "../../shared/insist.ts";
import type { Refused } from "../../shared/refused.ts";
import type { Said } from "../../shared/wire.ts";

export interface Outgoing extends Pick<Said, "id" | "name" | "phrase" | "text"> {
  /** Safe to repeat. */
  post(): Promise<unknown>;
}

export class Outbox {
  /** Oldest first. */
  lines: (Outgoing & { isStored?: boolean })[] = [];
  /** Why the first line that is not stored takes so long. */
  delay: { failure: Refused | null } | null = null;
  refusal: Refused | null = null;
  /** What is being typed. */
  draft = "";
  changed = () => {};
  #sending: { id: string; cancel: () => void } | null = null;

  constructor(private readonly clock: Clock) {}

  say(line: Outgoing): void {
    this.lines = [...this.lines, line];
    this.refusal = null;
    this.#goOn();
  }

  /** A line that has come back has arrived, even if the answer to its request is lost. */
  hear(ids: string[]): void {
    if (!this.lines.some(({ id }) => ids.includes(id))) return;
    this.lines = this.lines.filter(({ id }) => !ids.includes(id));
    this.#goOn();
  }

  #goOn(): void {
    const next = this.lines.find(({ isStored }) => !isStored);
    if (next?.id !== this.#sending?.id) {
      this.#sending?.cancel();
      this.delay = null;
      this.#sending = next ? { id: next.id, cancel: this.#send(next) } : null;
    }
    this.changed();
  }

  #send(line: Outgoing): () => void {
    return insist(this.clock, line.post, {
      answered: () => {
        this.lines = this.lines.map((each) => (each === line ? { ...line, isStored: true } : each));
        this.#goOn();
      },
      refused: (refusal) => {
        this.lines = this.lines.filter((each) => each !== line);
        this.refusal = refusal;
        this.draft ||= line.text ?? "";
        this.#goOn();
      },
      late: (failure) => {
        this.delay = { failure };
        this.changed();
      },
    });
  }
}
