/** Opens a table just before a slip, with no questions asked. */

import { Alarm, Button } from "../../shared/controls.tsx";
import { me } from "../../shared/me.ts";
import { faultInName } from "../../shared/names.ts";
import { t } from "../../shared/texts.ts";
import type { GameRecord, Slip } from "../../shared/wire.ts";
import { botNames, useOpening } from "../set-up/opening.tsx";

/** The coach's chances are those against such players. */
const OPPONENT = { bot: "strong" };

export function Retry({ record, slip, seat: own }: { record: GameRecord; slip: Slip; seat: number }) {
  const { open, isBusy, trouble, keyField } = useOpening();
  const { game, options, players } = record;
  const press = () => {
    const taken = botNames(players.slice(1).map(() => OPPONENT));
    const name =
      me.value?.name && !faultInName(me.value.name, taken) ? me.value.name : t("form.player", { number: own + 1 });
    const seats = players.map((_, seat) => (seat === own ? { name } : OPPONENT));
    open({ game, options, seats, steps: slip.guess ?? record.steps.slice(0, slip.steps) });
  };
  return (
    <>
      <Button
        name="retry"
        label={t(slip.guess ? "review.retry.guessed" : "review.retry")}
        press={press}
        busy={isBusy}
      />
      {trouble && <Alarm>{trouble}</Alarm>}
      {keyField}
    </>
  );
}
