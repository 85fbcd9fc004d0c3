import { IconButton } from "./controls.tsx";
import { SettingsButton } from "./settings-button.tsx";
import { t } from "./texts.ts";

interface Props {
  title: string;
  /** Where the first button leads, if not to the front page. */
  back?: { label: string; address: string };
}

/** The top of a screen that is not about one game. */
export function ScreenHeader({ title, back }: Props) {
  const { label, address } = back ?? { label: t("home"), address: "#/" };
  return (
    <header>
      <IconButton name={back ? "previous" : "home"} label={label} press={() => location.assign(address)} />
      <h1>{title}</h1>
      <SettingsButton />
    </header>
  );
}
