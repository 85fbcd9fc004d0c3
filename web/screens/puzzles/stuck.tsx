/** For someone who is stuck: a clue, and the ways out. */

import { type Action, Button } from "../../shared/controls.tsx";
import { Dialog } from "../../shared/dialog.tsx";
import { t } from "../../shared/texts.ts";
import type { Wording } from "./wording.ts";

interface StuckProps {
  wording: Wording;
  giveUp: () => void;
  skip: Action;
  close: () => void;
}

export function StuckDialog({ wording, giveUp, skip, close }: StuckProps) {
  return (
    <Dialog title={t("puzzles.stuck")} close={close}>
      <div class="puzzle-dialog">
        <p>{wording.clue}</p>
        <div class="buttons begin">
          <Button name="think" label={t("puzzles.think")} press={close} primary />
          <Button name="solution" label={t("puzzles.show")} press={giveUp} />
          <Button {...skip} />
        </div>
      </div>
    </Dialog>
  );
}
