import type { Problem } from "./wire.ts";

export const [OFFLINE, NO_SEAT, UNKNOWN, NOT_NOW, MISSING_LIBRARY, UNAVAILABLE] = [0, 403, 404, 409, 501, 503];
/** A refusal closes a socket with this plus its status. */
export const CLOSE_CODES = 4000;

/** Trouble that goes away only once someone has done something about it. */
const LASTING = /^(table_set_aside|missing_library|device_\w+|engine_(failed|stuck)|no_room_for_engine)$/;

/** A request or a socket that failed. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem> = {},
  ) {
    super(problem.detail ?? `Status ${status}`);
  }

  /** Whether the same request may work in a moment. */
  get isPassing(): boolean {
    if (LASTING.test(this.problem.code ?? "")) return false;
    return [OFFLINE, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export function isRefusal(error: unknown, status: number): error is Refused {
  return error instanceof Refused && error.status === status;
}

/** Any other error is a fault of the page, and is thrown on. */
export function asRefusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}

/** For a `catch` where a refusal for good is an answer like any other. */
export function unlessRefused(error: unknown): void {
  if (asRefusal(error).isPassing) throw error;
}
