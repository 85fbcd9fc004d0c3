/** The front page's list of games at real tables. */

import { useState } from "preact/hooks";
import { type CompanionGame, companionGames } from "../../features/records/companion-games.ts";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { IconButton } from "../../shared/controls.tsx";
import { dated, listed, t } from "../../shared/texts.ts";

export function CompanionGameList({ of }: { of: CompanionGame[] }) {
  const [deed, setDeed] = useState<Deed | null>(null);
  if (!of.length) return null;
  return (
    <ul class="tables">
      {of.map(({ id, game, players, begunAt }) => {
        const title = t("companion.delete", { game: t(`${game}.title`) });
        const request = async () => companionGames.remove(id);
        return (
          <li key={id}>
            <a href={`#/companion/${id}`} data-key={id}>
              <strong>{t(`${game}.title`)}</strong>
              <span>{t("companion")}</span>
              <span class="soft">
                {dated(begunAt)} · {listed(players)}
              </span>
            </a>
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
