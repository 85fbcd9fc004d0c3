/** Words for a key that the legal steps rule out, where the hand or the row shows the cause. The server words the rest. */

import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Wanted } from "../../table/keypad.tsx";
import { CALLS, NUMBERS, verbOfACard } from "./spelling.ts";
import type { HelpView } from "./types.ts";
import { cardName } from "./words.ts";

const because = (code: string, card = "") => t(`help.because.${code}`, { card: cardName(card) });

export function whyNot(keys: string[], { view, legal, seat }: Wanted<HelpView>): string | null {
  const [card] = keys;
  const hand = view.hands[seat ?? -1];
  if (verbOfACard(legal) === "draw")
    return CALLS.includes(card) ? because(view.phase === "deal" ? "deal_first" : "draw_first") : null;
  if (legal.includes("pass")) return because("must_pass");
  if (card === "pass") return because("cannot_pass");
  if (card === "sorry" && view.phase === "turn") return because("cannot_say_sorry");
  if (card === "help" && view.phase === "turn" && hand) return because("cannot_call");
  if (CALLS.includes(card)) return null;
  if (view.phase === "playing" && card !== view.handed) return because("must_play_handed", view.handed ?? "");

  const fromHand = [view.phase === "playing" ? undefined : card, keys[2]];
  const missing = fromHand.find((each) => each && hand && !CALLS.includes(each) && !hand.includes(each as never));
  if (missing) return because("not_in_hand", missing);
  if (view.phase === "opening") return hand && because("open_with_lowest", legal[0].split(" ")[1]);
  return view.phase === "giving" ? null : whyNotInRow(keys, view, Boolean(hand));
}

function whyNotInRow([card, value, putIn]: string[], { row }: HelpView, isOwnHand: boolean): string | null {
  const values = row.map((lying) => lying.value);
  const end = last(values) ?? 0;
  if (Number(card) <= end) return t("help.because.too_low", { value: card, last: end });
  if (card === "joker" && values.includes(Number(value))) return t("help.because.value_in_row", { value });
  if (card !== "switch" || (value && !NUMBERS.includes(value))) return null;
  if (!row.length) return t("help.why.emptyRow", { card: cardName(card) });
  if (value && !values.includes(Number(value))) return t("help.because.not_in_row", { taken: value });
  if (putIn || !isOwnHand) return null;
  return t(value ? "help.why.noPlace" : "help.why.noNumber");
}
