/**
 * The files that this browser keeps for offline play. The page, the engine's worker and the service worker share them.
 * A built file's name changes with its content, so several releases can lie side by side and never mix.
 */

export type Part = "python" | "game" | "numpy" | "solver";

/** From building/packs.py. The addresses are relative to the page. */
declare const ENGINE_FILES: Record<Part | "licenses", string>;
export const engineFile = (part: Part | "licenses") => ENGINE_FILES[part];
export const PARTS: Part[] = ["python", "game", "numpy", "solver"];

const LONGEST_SILENCE = 30_000;

export class Files {
  /** `root` is the page's folder. Several copies of Spieltisch may share a host. */
  constructor(readonly root: string) {}

  address(name: string): string {
    return new URL(name, this.root).href;
  }

  /** Nothing where the browser keeps no files: over plain HTTP, or in some private windows. */
  async find(name: string): Promise<Response | undefined> {
    return this.#cache().then(
      (cache) => cache.match(this.address(name), { ignoreVary: true }),
      () => undefined,
    );
  }

  async hasAll(names: string[]): Promise<boolean> {
    return (await Promise.all(names.map((name) => this.find(name)))).every(Boolean);
  }

  async put(name: string, content: Response): Promise<void> {
    await (await this.#cache()).put(this.address(name), content);
  }

  async remove(isUnwanted: (address: string) => boolean): Promise<void> {
    const cache = await this.#cache();
    for (const request of await cache.keys()) if (isUnwanted(request.url)) await cache.delete(request);
  }

  /** Gives a whole file or fails, so that half of one is never kept. `counted` hears of each piece's size. */
  async download(name: string, counted = (_bytes: number) => {}): Promise<Response> {
    const giveUp = new AbortController();
    let timer = setTimeout(() => giveUp.abort(), LONGEST_SILENCE);
    try {
      const cache = name.includes("/assets/") ? "default" : "no-cache";
      const response = await fetch(this.address(name), { signal: giveUp.signal, cache });
      // A hotel's network answers everything with its own page.
      const isAPage = response.headers.get("Content-Type")?.startsWith("text/html");
      if (!response.ok || !response.body || (isAPage && name.startsWith("web/"))) throw new Error(`No ${name}`);
      const [reader, pieces] = [response.body.getReader(), [] as BlobPart[]];
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        clearTimeout(timer);
        timer = setTimeout(() => giveUp.abort(), LONGEST_SILENCE);
        pieces.push(piece.value);
        counted(piece.value.length);
      }
      const whole = new Response(new Blob(pieces), { headers: response.headers });
      if (name.endsWith(".pack")) await this.#check(name, whole.clone());
      return whole;
    } finally {
      clearTimeout(timer);
    }
  }

  async keep(name: string): Promise<void> {
    if (!(await this.find(name))) await this.put(name, await this.download(name));
  }

  /** A gzip file ends with a checksum. The browser's own cache must not go on serving one that fails it. */
  async #check(name: string, pack: Response): Promise<void> {
    try {
      await unzipped(pack);
    } catch (error) {
      await (await fetch(this.address(name), { cache: "reload" })).blob();
      throw error;
    }
  }

  async #cache(): Promise<Cache> {
    return caches.open(`spieltisch ${this.root}`);
  }
}

/** Two entries that are no files: whether this person wants the engine kept, and which release starts offline. */
export const [WANTED, ACTIVE] = ["?wanted", "?active"];
/** A third: the language in which this person wants notices. The service worker cannot read the settings. */
export const NOTICES_LANGUAGE = "?notices";

export function unzipped(pack: Response): Promise<ArrayBuffer> {
  return new Response(pack.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export function isOutOfSpace(error: unknown): boolean {
  return (error as Error | null)?.name === "QuotaExceededError";
}
