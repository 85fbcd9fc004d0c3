import { t, wordsFor } from "../../shared/texts.ts";
import { dismissLostStep, lostStepAt } from "../../shared/unsent.ts";
import { Banner } from "../../table/banner.tsx";

/** It stays until it is noted or the next move is made, since a phone is often in a pocket when its line comes back. */
export function LostStep({ table }: { table: string }) {
  const refusal = lostStepAt(table);
  const noted = { name: "lost-step-noted", label: t("consent.noted"), press: () => dismissLostStep(table) };
  const words = refusal ? [t("notices.lostStep")] : [];
  return <Banner name="lost-step" words={words} details={refusal ? [wordsFor(refusal)] : []} actions={[noted]} />;
}
