/** The states of a live table's screen. Whatever is drawn, said or offered there follows from one of these. */

import type { Refused } from "../../shared/refused.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Picture } from "./playback.ts";

/**
 * Whose eyes are on the screen during a choice. `own`: only its owner's, at their own device or behind the curtain.
 * `everyone`: a shared device lies on the table. `peeking`: it does, and the player has asked to see their secret.
 */
export type Audience = "own" | "everyone" | "peeking";

/** How far a step has got: just `sent`, `late` and being sent again, or `stored` but not yet drawn. */
export type Progress = "sent" | "late" | "stored";

export type Showing =
  | { is: "connecting" }
  /** Nothing of the table is in the page. Once `lifted`, the seat's view is being fetched. */
  | { is: "curtain"; seat: number; lifted: boolean; isLate: boolean }
  | { is: "watching"; picture: Picture }
  /** A round or a race has ended. Once it `asks`, it stays until someone goes on. */
  | { is: "interlude"; picture: Picture; asks: boolean }
  /** The steps of a turn in the open are being fetched. */
  | { is: "fetching"; picture: Picture; seat: number; isLate: boolean }
  | { is: "choosing"; picture: Picture; seat: number; prompt: string; legal: string[]; audience: Audience }
  /** Without a `step` if that is a secret and the device is shared. */
  | { is: "sending"; picture: Picture; seat: number; prompt: string; step: string | null; progress: Progress }
  /** The server will not give the view of the seat whose turn it is. */
  | { is: "refused"; picture: Picture; refusal: Refused }
  | { is: "result"; picture: Picture; snapshot: Snapshot };
