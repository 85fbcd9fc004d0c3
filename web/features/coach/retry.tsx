/** Opens a table just before a slip, with no questions asked. */

import { Alarm, Button } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import type { GameRecord, Slip } from "../../shared/wire.ts";
import { useOpening } from "../set-up/opening.tsx";
import { seatsAmongBots } from "../set-up/quick-start.ts";

/** The coach's chances are those against such players. */
const OPPONENTS = "strong";

interface RetryProps {
  record: GameRecord;
  slip: Slip;
  seat: number;
  hasGuesses: boolean;
}

export function Retry({ record, slip, seat: own, hasGuesses }: RetryProps) {
  const { open, isBusy, trouble, keyField } = useOpening();
  const { game, options, players } = record;
  const press = () => {
    const seats = seatsAmongBots(players.length, own, OPPONENTS);
    open({ game, options, seats, steps: slip.guess ?? record.steps.slice(0, slip.steps) });
  };
  return (
    <>
      <Button
        name="retry"
        label={t(hasGuesses ? "review.retry.guessed" : "review.retry")}
        press={press}
        busy={isBusy}
      />
      {trouble && <Alarm>{trouble}</Alarm>}
      {keyField}
    </>
  );
}
