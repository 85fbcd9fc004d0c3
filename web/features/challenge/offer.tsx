import { laterPart } from "../../shared/later.tsx";

/** One button for a finished game: to challenge a friend with it, or to compare it with the friend's game. */
export const ChallengeOffer = laterPart(async () => (await import("./button.tsx")).ChallengeButton);
