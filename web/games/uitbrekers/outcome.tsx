import { allOfType, lastOfType } from "../../shared/events.ts";
import { about, t } from "../../shared/texts.ts";
import type { UitbrekersView } from "./types.ts";
import { colourName } from "./words.ts";

/** Who came last and who had bet on it, since that boat is usually worth most. The board shows the rest. */
export function Outcome({ view, names }: { view: UitbrekersView; names: string[] }) {
  const end = lastOfType(view.history, "race_end");
  if (!end) return null;
  const [disc] = end.boats[3];
  const reveals = allOfType(view.history, "reveal").slice(-names.length);
  const right = reveals.filter(({ bet }) => bet[3].includes(disc)).map(({ seat }) => seat);
  return (
    <p>
      {t(end.by_white_die ? "uitbrekers.ended.white" : "uitbrekers.ended.last", { colour: colourName(disc) })}{" "}
      {right.length ? t("uitbrekers.ended.foreseen", about(right, names)) : t("uitbrekers.ended.unforeseen")}
    </p>
  );
}
