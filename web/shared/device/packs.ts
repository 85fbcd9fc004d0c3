/** The engine's parts, for its worker: each is downloaded once, and unpacked. building/packs.py makes them. */

import { engineFile, type Files, type Part, unzipped } from "./files.ts";

/** Roughly, in bytes. They only weigh the parts in a progress bar. */
const SIZES: Record<Part, number> = { python: 5.3e6, game: 0.6e6, numpy: 2.4e6, solver: 0.9e6 };
const REPORT_EVERY = 100;

/** Hears how much of a download is done, from 0 to 1. */
export type Progress = (done: number) => void;

interface Arrival {
  pack: Response;
  failureToKeep?: unknown;
}

export class Packs {
  #arrivals = new Map<Part, Promise<Arrival>>();
  #received: Partial<Record<Part, number>> = {};

  constructor(private readonly files: Files) {}

  /** The files in each of these parts. Where the browser cannot keep a part, it is used all the same. */
  open(parts: Part[], report: Progress): Promise<Map<string, Uint8Array<ArrayBuffer>>[]> {
    const open = async (part: Part) => {
      const pack = await this.#get(part, () => {});
      return unpacked(new Uint8Array(await unzipped(pack)));
    };
    return this.#reporting(parts, report, Promise.all(parts.map(open)));
  }

  /** One after the other, so that a game that is starting meanwhile gets its parts first. */
  keep(parts: Part[], report: Progress): Promise<void> {
    const keepAll = async () => {
      for (const part of parts) await this.#get(part, (error) => Promise.reject(error));
    };
    return this.#reporting(parts, report, keepAll());
  }

  /** Whoever asks while a part is on its way waits for the same download. */
  async #get(part: Part, ifNotKept: (error: unknown) => unknown): Promise<Response> {
    const arrival = this.#arrivals.get(part) ?? this.#fetch(part).finally(() => this.#arrivals.delete(part));
    this.#arrivals.set(part, arrival);
    const { pack, failureToKeep } = await arrival;
    if (failureToKeep) await ifNotKept(failureToKeep);
    return pack.clone();
  }

  async #fetch(part: Part): Promise<Arrival> {
    const name = engineFile(part);
    const kept = await this.files.find(name);
    this.#received[part] = kept ? SIZES[part] : 0;
    if (kept) return { pack: kept };
    const pack = await this.files.download(name, (bytes) => {
      this.#received[part] = Math.min((this.#received[part] ?? 0) + bytes, SIZES[part]);
    });
    return { pack, failureToKeep: await this.files.put(name, pack.clone()).catch((error) => error) };
  }

  async #reporting<T>(parts: Part[], report: Progress, work: Promise<T>): Promise<T> {
    const sum = (sizes: Partial<Record<Part, number>>) => parts.reduce((all, part) => all + (sizes[part] ?? 0), 0);
    const timer = setInterval(() => report(sum(this.#received) / sum(SIZES)), REPORT_EVERY);
    try {
      return await work;
    } finally {
      clearInterval(timer);
    }
  }
}

function unpacked(pack: Uint8Array<ArrayBuffer>): Map<string, Uint8Array<ArrayBuffer>> {
  let end = pack.indexOf("\n".charCodeAt(0)) + 1;
  const index: [name: string, size: number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return new Map(
    index.map(([name, size]) => {
      end += size;
      return [name, pack.subarray(end - size, end)];
    }),
  );
}
