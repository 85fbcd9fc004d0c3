/** What is needed now and then: the review, the record, and the table's names and rules. */

import { type CompanionGame, companionGames, recordOf, type Seating } from "../../features/records/companion-games.ts";
import { unread } from "../../features/records/companion-notes.ts";
import { reviewCompanionGame } from "../../features/records/opened.ts";
import { api } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { Dialog } from "../../shared/dialog.tsx";
import { type Fetched, useFetched } from "../../shared/hooks.ts";
import { saveRecord } from "../../shared/saving.ts";
import { t } from "../../shared/texts.ts";
import type { Continuation } from "../../shared/wire.ts";
import { SeatingForm } from "./set-up.tsx";

interface KeepingProps {
  saved: CompanionGame;
  fetched: Fetched<Continuation>;
}

export function Menu({ close, ...props }: KeepingProps & { close: () => void }) {
  const { saved } = props;
  const offered = useFetched(api.catalogue).value?.games.find(({ name }) => name === saved.game);
  const change = ({ options, players }: Seating) => {
    companionGames.change(saved.id, () => ({ options, players }));
    close();
  };
  return (
    <Dialog title={t("companion.menu")} close={close}>
      <div class="buttons begin">
        <Keeping {...props} />
      </div>
      {saved.keys.length + unread(saved).length > 0 && <p class="soft">{t("companion.keysLeftOut")}</p>}
      {offered && <SeatingForm offered={offered} first={saved} deed={t("companion.apply")} submit={change} />}
    </Dialog>
  );
}

/** Entries that the server has not accepted are saved as they are, so that the file has them all. */
export function Keeping({ saved, fetched: { value, isCurrent } }: KeepingProps) {
  // During a correction, the server has been asked only about the entries before it.
  const checked = isCurrent && !saved.correction ? value : undefined;
  const whole = checked && !checked.refusal ? checked.record : recordOf(saved, saved.entries);
  const review = () => checked && reviewCompanionGame(saved.id, checked.record);
  return (
    <>
      <Button name="review" label={t("review")} press={review} disabled={!checked} primary />
      <Button name="save" label={t("companion.save")} press={() => saveRecord(whole, saved.id)} />
    </>
  );
}
