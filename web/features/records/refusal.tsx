import "./records.css";
import { Alarm, Sentences } from "../../shared/controls.tsx";
import { present } from "../../shared/lists.ts";
import type { Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { nextInWords } from "./outlook.ts";
import { refusalInWords } from "./refusals.ts";

/** Why a record or notes were refused, and what could have come there. */
export function RecordRefusal({ refusal, file }: { refusal?: Refused; file?: string }) {
  const next = refusal ? nextInWords(refusal.problem) : [];
  return (
    <>
      <Alarm>{refusal && <Sentences of={present([file && `${file}:`, ...refusalInWords(refusal)])} />}</Alarm>
      <div class="next-steps" data-key="next-steps" aria-live="polite">
        {next.length > 0 && (
          <>
            {t("record.next")}
            <ul>
              {next.map((kind) => (
                <li key={kind}>{kind}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}
