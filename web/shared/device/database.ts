/** An IndexedDB database that is opened when it is needed, and afresh after any failure. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export class Database<Stores extends DBSchema> {
  #opened: Promise<IDBPDatabase<Stores>> | null = null;

  constructor(
    private readonly name: string,
    private readonly create: (database: IDBPDatabase<Stores>) => void,
  ) {}

  /** A browser may close a database while the page sleeps, so a failure always drops the connection. */
  async use<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
    try {
      this.#opened ??= openDB<Stores>(this.name, 1, {
        upgrade: this.create,
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      return await work(await this.#opened);
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  #close(): void {
    this.#opened?.then((database) => database.close()).catch(() => {});
    this.#opened = null;
  }
}
