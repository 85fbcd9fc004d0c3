/** The engine's parts, for its worker: each is downloaded once, and unpacked. building/packs.py makes them. */

import { engineFile, type Files, type Part, unzipped } from "./files.ts";

/** Roughly, in bytes. They only weigh the parts in a progress bar. */
const SIZES: Record<Part, number> = { python: 5.0e6, game: 0.5e6, numpy: 2.3e6, solver: 0.9e6 };
const REPORT_EVERY = 100;

/** Hears how much of a download is done, from 0 to 1. */
export type Progress = (done: number) => void;

export class Packs {
  #downloads = new Map<Part, Promise<Response>>();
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

  async #get(part: Part, ifNotKept: (error: unknown) => unknown): Promise<Response> {
    const name = engineFile(part);
    const kept = await this.files.find(name);
    if (kept) {
      this.#received[part] = SIZES[part];
      return kept;
    }
    const download = this.#downloads.get(part) ?? this.#download(part);
    const pack = (await download).clone();
    await this.files.put(name, pack.clone()).then(() => this.#downloads.delete(part), ifNotKept);
    return pack;
  }

  #download(part: Part): Promise<Response> {
    let received = 0;
    const download = this.files.download(engineFile(part), (bytes) => {
      received += bytes;
      this.#received[part] = Math.min(received, SIZES[part]);
    });
    this.#downloads.set(part, download);
    download.catch(() => this.#downloads.delete(part));
    return download;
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
