import type { ComponentChildren } from "preact";
import { IconButton } from "../shared/controls.tsx";
import { useDialog } from "../shared/dialog.tsx";
import { SettingsButton } from "../shared/settings-button.tsx";
import { t } from "../shared/texts.ts";
import type { Options } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { RulesDialog } from "./rules.tsx";

interface HeaderProps {
  game: GamePage;
  options: Options;
  /** Stands above the game's title. */
  occasion?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The top of every screen about one game. */
export function Header({ game, options, occasion, children }: HeaderProps) {
  const title = t(`${game.name}.title`);
  const rules = useDialog();
  return (
    <header>
      <IconButton name="home" label={t("home")} press={() => location.assign("#/")} />
      <h1>
        {occasion ? (
          <span class="occasion">
            <small>{occasion}</small> {title}
          </span>
        ) : (
          title
        )}
      </h1>
      {children}
      <IconButton name="rules" label={t("rules")} press={rules.open} />
      <SettingsButton />
      {rules.isOpen && <RulesDialog game={game} options={options} close={rules.close} />}
    </header>
  );
}
