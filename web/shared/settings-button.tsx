import "./settings.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { IconButton, Select, Setting } from "./controls.tsx";
import { Dialog, useDialog } from "./dialog.tsx";
import { canVibrate, changeSettings, LANGUAGES, SPEEDS, type Switch, settings, THEMES } from "./settings.ts";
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
          <div class="settings">
            <Group name="page">
              <Choice name="language" choices={Object.entries(LANGUAGES)} />
              <Choice name="theme" choices={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)])} />
            </Group>
            <Group name="play">
              <Choice
                name="speed"
                choices={Object.keys(SPEEDS).map((speed) => [speed, t(`settings.speed.${speed}`)])}
              />
              <Toggle name="reactions" />
              <Toggle name="playForced" />
            </Group>
            <Group name="signals">
              <Toggle name="sound" />
              {canVibrate && <Toggle name="vibration" />}
              {further}
            </Group>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** A globe, a die and a bell. The globe helps someone who cannot read the page's language to find their own. */
const PICTURES = {
  page: "M12 3a9 9 0 1 0 .01 0M12 3c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 12h17",
  play: "M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4M8.5 8.5v0M12 12v0M15.5 15.5v0",
  signals: "M5 17c2-2 1.5-4 1.5-7a5.5 6 0 0 1 11 0c0 3-.5 5 1.5 7zM10.5 20.5h3",
};

function Group({ name, children }: { name: keyof typeof PICTURES; children: ComponentChildren }) {
  return (
    <section class={`settings-${name}`}>
      <h3>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={PICTURES[name]} />
        </svg>
        {t(`settings.group.${name}`)}
      </h3>
      {children}
    </section>
  );
}

function Choice({ name, choices }: { name: "language" | "theme" | "speed"; choices: [string, string][] }) {
  const choose = (value: string) => changeSettings({ [name]: value });
  return (
    <div class="with-list">
      <Setting label={t(`settings.${name}`)}>
        <Select data-key={name} choices={choices} chosen={settings.value[name]} choose={choose} />
      </Setting>
    </div>
  );
}

function Toggle({ name }: { name: Switch }) {
  const isOn = settings.value[name];
  return (
    <Setting label={t(`settings.${name}`)}>
      <input type="checkbox" data-key={name} checked={isOn} onChange={() => changeSettings({ [name]: !isOn })} />
    </Setting>
  );
}
