/** Opens a table at a record's position. */

import "./play-on.css";
import { useState } from "preact/hooks";
import { Alarm, Button, Select, Setting } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { isStatic } from "../../shared/edition.ts";
import { replaced } from "../../shared/lists.ts";
import { NameField } from "../../shared/name-field.tsx";
import { t } from "../../shared/texts.ts";
import type { GameRecord } from "../../shared/wire.ts";
import { SeatFace } from "../set-up/faces.tsx";
import { offeredLevels } from "../set-up/levels.ts";
import { useOpening } from "../set-up/opening.tsx";
import { ownSitter } from "../set-up/quick-start.ts";
import { ratingsIn } from "../set-up/ratings.ts";
import { FRIEND, faultInSeats, lineUp, PERSON, USUAL_LEVEL, wantedSeats } from "../set-up/sitters.ts";

interface Props {
  record: GameRecord;
  /** How many of its steps lead to the position. */
  steps: number;
  /** The one to offer first. */
  seat: number;
}

export function PlayOn({ isOver, ...position }: Props & { isOver: boolean }) {
  const { isOpen, open, close } = useDialog();
  return (
    <div class="badge">
      <Button name="play-on" label={t("playOn")} press={open} disabled={isOver} />
      {isOpen && (
        <Dialog title={t("playOn")} close={close}>
          <Seating {...position} />
        </Dialog>
      )}
    </div>
  );
}

function Seating({ record: { game, options, players, steps: all }, steps, seat: offered }: Props) {
  const [own, setOwn] = useState(offered);
  const [name, setName] = useState(() => ownSitter().name);
  const [others, setOthers] = useState(players.map(() => USUAL_LEVEL));
  const [fault, setFault] = useState<string | null>(null);
  const { open, isBusy, trouble, keyField } = useOpening();
  const sitters = others.map((who, seat) => (seat === own ? { who: PERSON, name } : { who, name: "" }));
  const planned = lineUp(sitters);
  const choices = [...offeredLevels(ratingsIn(game)), ...(isStatic ? [] : [FRIEND])];
  const invites = sitters.some(({ who }) => who === FRIEND);

  function submit(event: Event) {
    event.preventDefault();
    const found = faultInSeats(sitters);
    setFault(found?.words ?? null);
    if (!found) open({ game, options, seats: wantedSeats(sitters), steps: all.slice(0, steps) }, name.trim());
  }

  return (
    <form class="play-on" onSubmit={submit}>
      <Setting label={t("playOn.seat")}>
        <Select
          data-key="own-seat"
          choices={players.map((player, seat) => [String(seat), player])}
          chosen={String(own)}
          choose={(seat) => setOwn(Number(seat))}
        />
      </Setting>
      <Setting label={t("join.name")}>
        <SeatFace seats={planned} seat={own} />
        <NameField data-key="own-name" placeholder={planned[own].name} value={name} change={setName} />
      </Setting>
      {players.map(
        (player, seat) =>
          seat !== own && (
            <Setting key={seat} label={t("playOn.instead", { name: player })}>
              <SeatFace seats={planned} seat={seat} />
              <Select
                data-key={`sitter-${seat}`}
                choices={choices.map((who) => [who, t(`sitter.${who}`)])}
                chosen={others[seat]}
                choose={(who) => setOthers(replaced(others, seat, who))}
              />
            </Setting>
          ),
      )}
      <p class="soft">{t("playOn.about")}</p>
      <Alarm>{fault ?? trouble}</Alarm>
      {keyField}
      <button type="submit" class="primary" data-key="start" aria-busy={isBusy || undefined}>
        {t(invites ? "playOn.invite" : "playOn.start")}
      </button>
    </form>
  );
}
