import "./tile.css";
import type { ComponentChildren } from "preact";
import { classes, OUTLINES } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import type { Offered } from "../../shared/wire.ts";
import { playersOf } from "./fields.tsx";
import { GameArt } from "./game-art.tsx";

const CLOCK = "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2";

interface Choosable {
  isChosen: boolean;
  choose: () => void;
}

/** A game to choose, like the lid of its box. Its children stand beside its title. */
export function GameTile({
  name,
  isChosen,
  choose,
  children,
}: Choosable & { name: string; children?: ComponentChildren }) {
  return (
    <label class={classes("tile", { chosen: isChosen })}>
      <input type="radio" name="game" value={name} checked={isChosen} onChange={choose} />
      <GameArt game={name} />
      <span class="lettering">
        <strong>{t(`${name}.title`)}</strong> {children}
      </span>
    </label>
  );
}

/** With the number of players, and the time that a game takes. */
export function Tile({ offered, ...choosable }: Choosable & { offered: Offered }) {
  const { name } = offered;
  const { low, high } = playersOf(offered);
  return (
    <GameTile name={name} {...choosable}>
      <span class="facts">
        <span>
          <Sign outline={OUTLINES.people} />
          {low}–{high} <span class="unseen">{t("form.players")}, </span>
        </span>
        <span>
          <Sign outline={CLOCK} />
          {t("tile.time", { minutes: t(`${name}.minutes`) })}
        </span>
      </span>
    </GameTile>
  );
}

function Sign({ outline }: { outline: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}
