import { lastOfType } from "../../shared/events.ts";
import { about, t } from "../../shared/texts.ts";
import type { HelpView } from "./types.ts";

/** Why the last round ended, and who scored by it. */
export function Outcome({ view, names }: { view: HelpView; names: string[] }) {
  const ending = lastOfType(view.history, "round_end");
  if (!ending) return null;
  const { seat: caller, helper, scorers } = ending;
  const hadSwitch = lastOfType(view.history, "sorry")?.seat === caller;
  const why =
    helper === null
      ? t("help.ended.alone", { caller: names[caller] })
      : t(hadSwitch ? "help.ended.switch" : "help.ended.sorry", { caller: names[caller], helper: names[helper] });
  return (
    <p>
      <span>{why}</span> <strong>{t("help.log.score", about(scorers, names))}</strong>
    </p>
  );
}
