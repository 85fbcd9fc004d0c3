import type { ComponentChildren } from "preact";
import { IconButton } from "../shared/controls.tsx";
import { useDialog } from "../shared/dialog.tsx";
import { SettingsButton } from "../shared/settings-button.tsx";
import { t } from "../shared/texts.ts";
import type { Options } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { RulesDialog } from "./rules.tsx";

/** The top of every screen about one game. Its children are more buttons. */
export function Header({
  game,
  options,
  children,
}: {
  game: GamePage;
  options: Options;
  children?: ComponentChildren;
}) {
  const rules = useDialog();
  return (
    <header>
      <IconButton name="home" label={t("home")} press={() => location.assign("#/")} />
      <h1>{t(`${game.name}.title`)}</h1>
      {children}
      <IconButton name="rules" label={t("rules")} press={rules.open} />
      <SettingsButton />
      {rules.isOpen && <RulesDialog game={game} options={options} close={rules.close} />}
    </header>
  );
}
