import type { ComponentChildren } from "preact";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { duration, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Header } from "../../table/header.tsx";
import { houseRulesInWords } from "../set-up/fields.tsx";

/** The page around an invitation or a lobby. */
export function WaitingRoom({ snapshot, children }: { snapshot: Snapshot; children: ComponentChildren }) {
  useTitle(snapshot.game);
  return (
    <main class="front waiting-room">
      <Header game={gameNamed(snapshot.game)} options={snapshot.view.options} />
      {children}
    </main>
  );
}

export function useTermsInWords({ game, view, turn_seconds, hints, takebacks, starts_at }: Snapshot): string[] {
  const offered = useFetched(api.catalogue).value?.games.find(({ name }) => name === game);
  return present([
    ...(offered ? houseRulesInWords(offered, view.options) : []),
    turn_seconds === null ? t("lobby.noTimer") : t("lobby.timer", { time: duration(turn_seconds) }),
    hints && t("lobby.hints"),
    !takebacks && t("lobby.noTakebacks"),
    starts_at > 0 && t("lobby.fromRecord"),
  ]);
}
