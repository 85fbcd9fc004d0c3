/** What it means to lift a card, and to let it go. It comes down to the same choices as touches do. */

import { t } from "../../shared/texts.ts";
import type { Choices } from "./choices.ts";
import type { Grip, Release } from "./drag.ts";
import type { HelpScene } from "./types.ts";

/** Picks the card up, so that the board shows where it can go. */
export function lift({ draft }: HelpScene, choices: Choices, { slot }: Grip): void {
  if (slot === undefined || slot === draft.slot || choices.switching) return;
  const touch = choices.handCard(slot);
  if (!touch.blocked) touch.press();
}

export function drop(scene: HelpScene, choices: Choices, { card, slot }: Grip, release?: Release): void {
  const key = release?.on?.getAttribute("data-key") ?? "";
  const [taken, value] = ["row-", "value-"].map((start) =>
    key.startsWith(start) ? Number(key.slice(start.length)) : 0,
  );
  const isPicked = slot === undefined || slot === scene.draft.slot;

  if (!release?.isUp && !taken && !value && key !== "target") {
    if (isPicked) scene.revise({});
  } else if (value && card === "joker") {
    choices.jokerValue(value).press();
  } else if (taken) {
    const trades = choices.tradesFor(taken);
    const putIn = isPicked ? (scene.draft.putIn ?? (trades.length === 1 ? trades[0] : undefined)) : card;
    if (trades.length) choices.trade(taken, putIn).press();
    else choices.rowCard(taken).press();
  } else if (isPicked) {
    const seat = Number(release?.on?.closest("[data-sitter]")?.getAttribute("data-sitter") ?? scene.view.actor);
    const { receiver } = choices;
    const isAmiss = receiver !== null && seat !== receiver && seat !== scene.view.actor;
    if (isAmiss) scene.explain(t("help.why.receiver", { name: scene.names[receiver] }));
    else choices.play();
  } else if (slot !== undefined && card !== scene.draft.putIn) {
    choices.handCard(slot).press();
  }
}
