/** The front page's list of games at real tables. */

import { useState } from "preact/hooks";
import { IconButton } from "../../shared/controls.tsx";
import { dated, listed, t } from "../../shared/texts.ts";
import { ConfirmationDialog, type Deed } from "../company/confirmation.tsx";
import { type CompanionGame, companionGames } from "./companion-games.ts";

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
