import { lifeOf } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";

/** What becomes of one's games, if this browser has not stored who it is. */
export function forgetfulnessInWords(): string | null {
  const life = lifeOf("device");
  return life === "browser" ? null : t(`me.forgets.${life}`);
}

export function Forgetfulness() {
  const words = forgetfulnessInWords();
  return words ? <p class="caution">{words}</p> : null;
}
