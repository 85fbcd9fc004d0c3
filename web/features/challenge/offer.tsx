import { useFetched } from "../../shared/hooks.ts";
import { laterPart } from "../../shared/later.tsx";
import { journalChanges } from "../journal/database.ts";
import { entered } from "../journal/entering.ts";
import { canBePassedOn, type Offer, received } from "./links.ts";

/** `id` is that of a table, or of a game in the journal. There is no offer for a game that cannot be passed on. */
export function useChallengeOffer(id: string | null): Offer | null {
  const found = useFetched(
    async () => ({ id, offer: id ? await offerFor(id) : null }),
    `${id} ${journalChanges.value}`,
  );
  return found.value?.id === id ? found.value.offer : null;
}

async function offerFor(id: string): Promise<Offer | null> {
  const played = await entered(id);
  return played && canBePassedOn(played) ? { played, answered: (await received.find(played))?.link } : null;
}

export const ChallengeButton = laterPart(async () => (await import("./button.tsx")).ChallengeButton);

export function ChallengeOffer({ id }: { id: string }) {
  const offer = useChallengeOffer(id);
  return offer && <ChallengeButton {...offer} />;
}
