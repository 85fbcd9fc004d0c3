import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { IconButton, Select, Setting } from "./controls.tsx";
import { Dialog, useDialog } from "./dialog.tsx";
import { changeSettings, LANGUAGES, SPEEDS, settings, THEMES } from "./settings.ts";
import { t } from "./texts.ts";

/** The settings that belong to a feature, which this folder may not import. */
export const FurtherSettings = createContext<ComponentChildren>(null);

export function SettingsButton() {
  const further = useContext(FurtherSettings);
  const { isOpen, open, close } = useDialog();
  return (
    <>
      <IconButton name="settings" label={t("settings")} press={open} />
      {isOpen && (
        <Dialog title={t("settings")} close={close}>
          <Choice name="language" choices={Object.entries(LANGUAGES)} />
          <Choice name="theme" choices={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)])} />
          <Choice name="speed" choices={Object.keys(SPEEDS).map((speed) => [speed, t(`settings.speed.${speed}`)])} />
          <Toggle name="sound" />
          <Toggle name="playForced" />
          {further}
        </Dialog>
      )}
    </>
  );
}

function Choice({ name, choices }: { name: "language" | "theme" | "speed"; choices: [string, string][] }) {
  const choose = (value: string) => changeSettings({ [name]: value });
  return (
    <Setting label={t(`settings.${name}`)}>
      <Select data-key={name} choices={choices} chosen={settings.value[name]} choose={choose} />
    </Setting>
  );
}

function Toggle({ name }: { name: "sound" | "playForced" }) {
  const isOn = settings.value[name];
  return (
    <Setting label={t(`settings.${name}`)}>
      <input type="checkbox" data-key={name} checked={isOn} onChange={() => changeSettings({ [name]: !isOn })} />
    </Setting>
  );
}
