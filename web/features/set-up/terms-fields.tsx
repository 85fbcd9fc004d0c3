/** What people agree on besides the game's own options. */

import { Select, Setting } from "../../shared/controls.tsx";
import { duration, t } from "../../shared/texts.ts";

const TURN_SECONDS = [60, 180, 600, 86_400, 3 * 86_400];

export interface Terms {
  turn_seconds: number | null;
  hints: boolean;
  takebacks: boolean;
}

interface TermsFieldsProps {
  terms: Terms;
  change: (terms: Terms) => void;
  hasTimer?: boolean;
  /** Whether several people play. */
  hasOthers?: boolean;
}

export function TermsFields({ terms, change, hasTimer = true, hasOthers = true }: TermsFieldsProps) {
  return (
    <>
      {hasTimer && (
        <Setting label={t("form.timer")}>
          <Select
            name="timer"
            choices={[["", t("form.noTimer")], ...TURN_SECONDS.map((each) => [String(each), duration(each)] as const)]}
            chosen={String(terms.turn_seconds ?? "")}
            choose={(seconds) => change({ ...terms, turn_seconds: Number(seconds) || null })}
          />
        </Setting>
      )}
      {hasOthers &&
        (["hints", "takebacks"] as const).map((name) => (
          <Setting key={name} label={t(`form.${name}`)}>
            <input
              type="checkbox"
              name={name}
              checked={terms[name]}
              onChange={() => change({ ...terms, [name]: !terms[name] })}
            />
          </Setting>
        ))}
    </>
  );
}
