import { received } from "../../features/challenge/links.ts";
import { journalChanges } from "../../features/journal/database.ts";
import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";

/** What this game is called if it is no ordinary one. Only the journal knows which table a challenge has opened. */
export function useOccasion({ id, daily }: Snapshot): string | undefined {
  const isChallenge = useFetched(() => received.hasOpened(id), `${id} ${journalChanges.value}`).value;
  return daily ? t("daily.heading") : isChallenge ? t("challenge.heading") : undefined;
}
