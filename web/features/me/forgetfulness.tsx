import { lacksCookie } from "../../shared/me.ts";
import { lifeOf } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";

/** What becomes of one's games, if this browser keeps neither its token nor the cookie. */
export function forgetfulnessInWords(): string | null {
  const life = lifeOf("device");
  return life === "browser" || !lacksCookie.value ? null : t(`me.forgets.${life}`);
}

export function Forgetfulness() {
  const words = forgetfulnessInWords();
  return words ? <p class="caution">{words}</p> : null;
}
