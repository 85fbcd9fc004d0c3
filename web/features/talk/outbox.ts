/** What one has said, until the socket brings it back. Lines go one by one, so they keep their order. */

import type { Clock } from "../../shared/clock.ts";
import { NOT_NOW, Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import type { Said } from "../../shared/wire.ts";

type Audience = "players" | "spectators";

export interface Outgoing extends Pick<Said, "id" | "name" | "phrase" | "text"> {
  to: Audience;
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
  audience: Audience | null = null;
  changed = () => {};
  #sending: { id: string; cancel: () => void } | null = null;

  constructor(private readonly clock: Clock) {}

  type(draft: string): void {
    this.draft = draft;
    this.changed();
  }

  say(line: Outgoing): void {
    this.lines = [...this.lines, line];
    this.refusal = null;
    this.#goOn();
  }

  /** A draft that was meant for other readers gets a warning. Lines that went to them will not come back. */
  turnTo(audience: Audience): void {
    const hasChanged = this.audience !== null && this.audience !== audience;
    this.audience = audience;
    if (!hasChanged) return;
    this.lines = this.lines.filter(({ isStored }) => !isStored);
    if (this.draft) this.refusal = new Refused(NOT_NOW, { code: "wrong_audience", facts: { to: audience } });
    this.changed();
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
    return withRetries(this.clock, line.post, {
      answered: () => {
        this.lines = this.lines.map((each) => (each === line ? { ...line, isStored: true } : each));
        this.#goOn();
      },
      refused: (refusal) => {
        this.lines = this.lines.filter((each) => each !== line);
        this.refusal = refusal;
        if (line.text) this.draft = `${line.text} ${this.draft}`.trimEnd();
        this.#goOn();
      },
      late: (failure) => {
        this.delay = { failure };
        this.changed();
      },
    });
  }
}
