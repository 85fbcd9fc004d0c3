/** The front page's list of games at real tables. */

import { useState } from "preact/hooks";
import { type CompanionGame, companionGames } from "../../features/records/companion-games.ts";
import { companionSeats } from "../../features/records/companion-seats.ts";
import { GameEntry } from "../../features/seats/game-entry.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { IconButton } from "../../shared/controls.tsx";
import { dated, listed, t } from "../../shared/texts.ts";

export function CompanionGameList({ of }: { of: CompanionGame[] }) {
  const [deed, setDeed] = useState<Deed | null>(null);
  if (!of.length) return null;
  return (
    <ul class="tables">
      {of.map(({ id, game, players, seat, begunAt }) => {
        const title = t("companion.delete", { game: t(`${game}.title`) });
        const request = async () => companionGames.remove(id);
        return (
          <li key={id}>
            <GameEntry id={id} href={`#/companion/${id}`} game={game} seats={companionSeats(players, seat)}>
              <span>{t("companion")}</span>
              <span class="soft">
                {listed(players)} · {dated(begunAt)}
              </span>
            </GameEntry>
            <IconButton
              name="close"
              label={title}
              press={() => setDeed({ title, consequence: t("companion.delete.means"), request })}
            />
          </li>
        );
      })}
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </ul>
  );
}
