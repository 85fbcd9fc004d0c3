/** Opens a table at a record's position. */

import "./play-on.css";
import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { Alarm, Button, Select, Setting } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { isStatic } from "../../shared/edition.ts";
import { useFetched } from "../../shared/hooks.ts";
import { replaced } from "../../shared/lists.ts";
import { me } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import { t } from "../../shared/texts.ts";
import type { GameRecord } from "../../shared/wire.ts";
import { botNames, useOpening } from "../set-up/opening.tsx";

const FRIEND = "friend";
const USUAL_BOT = "casual";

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
  const bots = useFetched(api.catalogue).value?.bots ?? [USUAL_BOT];
  const [own, setOwn] = useState(offered);
  const [name, setName] = useState("");
  const [others, setOthers] = useState(players.map(() => USUAL_BOT));
  const [fault, setFault] = useState<string | null>(null);
  const { open, isBusy, trouble, keyField } = useOpening();
  const usualName = me.value?.name ?? t("form.player", { number: own + 1 });
  const invites = others.some((who, seat) => who === FRIEND && seat !== own);

  function submit(event: Event) {
    event.preventDefault();
    const seats = others.map((who, seat) =>
      seat === own ? { name: name.trim() || usualName } : who === FRIEND ? {} : { bot: who },
    );
    const found = faultInName(name.trim() || usualName, botNames(seats));
    setFault(found);
    if (!found) open({ game, options, seats, steps: all.slice(0, steps) }, name.trim());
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
        <NameField data-key="own-name" placeholder={usualName} value={name} change={setName} />
      </Setting>
      {players.map(
        (player, seat) =>
          seat !== own && (
            <Setting key={seat} label={t("playOn.instead", { name: player })}>
              <Select
                data-key={`sitter-${seat}`}
                choices={[...bots, ...(isStatic ? [] : [FRIEND])].map((who) => [who, t(`sitter.${who}`)])}
                chosen={others[seat]}
                choose={(who) => setOthers(replaced(others, seat, who))}
              />
            </Setting>
          ),
      )}
      <p class="soft">{t("playOn.about")}</p>
      <Alarm>{fault ? t(fault) : trouble}</Alarm>
      {keyField}
      <button type="submit" class="primary" data-key="start" aria-busy={isBusy || undefined}>
        {t(invites ? "playOn.invite" : "playOn.start")}
      </button>
    </form>
  );
}
