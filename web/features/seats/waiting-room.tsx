import type { ComponentChildren } from "preact";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { classes } from "../../shared/controls.tsx";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { duration, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Header } from "../../table/header.tsx";
import { houseRulesInWords } from "../set-up/fields.tsx";

interface WaitingRoomProps {
  snapshot: Snapshot;
  /** Whether it has two columns, where there is room for them. */
  isWide?: boolean;
  children: ComponentChildren;
}

/** The page around an invitation or a lobby. */
export function WaitingRoom({ snapshot, isWide, children }: WaitingRoomProps) {
  useTitle(snapshot.game);
  return (
    <main class={classes("front waiting-room", { wide: isWide })}>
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
