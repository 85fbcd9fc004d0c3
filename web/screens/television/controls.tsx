/** The television's few buttons, in one row for a remote's arrows. During a game they show only after a touch or a key. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { type Action, Button, classes } from "../../shared/controls.tsx";
import { useWindowEvent } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { changeSettings, LANGUAGES, type Language, settings } from "../../shared/settings.ts";
import { t } from "../../shared/texts.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const SHOWN_FOR = 5000;

interface ControlsProps {
  /** Whether they get out of the way. */
  hides: boolean;
  /** Further buttons, for what the screen shows now. */
  more: Action[];
}

export function Controls({ hides, more }: ControlsProps) {
  const row = useRef<HTMLElement>(null);
  const buttons = () => [...(row.current?.querySelectorAll("button") ?? [])];
  const [isCalled, call] = useCalled();
  const isShown = isCalled || !hides;
  // A hidden button must not keep the focus, or the next OK would press something that nobody sees.
  useLayoutEffect(() => {
    const focused = buttons().find((button) => button === document.activeElement);
    if (!isShown) focused?.blur();
    else if (!focused) buttons()[0].focus();
  }, [isShown, more.length]);
  useWindowEvent("pointermove", call);
  useWindowEvent("pointerdown", call);
  useWindowEvent("keydown", (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    call();
    const step = STEPS[event.key];
    if (step || (!isShown && ["Enter", " ", "Tab"].includes(event.key))) event.preventDefault();
    if (!step || !isShown) return;
    const all = buttons();
    const place = all.indexOf(document.activeElement as HTMLButtonElement);
    all[place < 0 ? 0 : (place + step + all.length) % all.length].focus();
  });

  const { sound, language } = settings.value;
  const languages = Object.keys(LANGUAGES) as Language[];
  const nextLanguage = languages[(languages.indexOf(language) + 1) % languages.length];
  const actions = present<Action>([
    useFullScreen(),
    { name: "sound", label: t(sound ? "tv.sound.off" : "tv.sound.on"), press: () => changeSettings({ sound: !sound }) },
    { name: "language", label: LANGUAGES[language], press: () => changeSettings({ language: nextLanguage }) },
    ...more,
    { name: "home", label: t("home"), press: () => location.assign("#/") },
  ]);
  return (
    <nav ref={row} class={classes("tv-controls", { away: !isShown })} aria-label={t("tv.controls")}>
      {actions.map((action) => (
        <Button key={action.name} {...action} />
      ))}
    </nav>
  );
}

/** Whether somebody has touched the screen or its remote in the last few seconds. */
function useCalled(): [boolean, () => void] {
  const [isCalled, setCalled] = useState(false);
  const cancel = useRef(() => {});
  useLayoutEffect(() => () => cancel.current(), []);
  const call = () => {
    cancel.current();
    cancel.current = realClock.after(SHOWN_FOR, () => setCalled(false));
    setCalled(true);
  };
  return [isCalled, call];
}

/** The button for full screen, if the browser has that. */
function useFullScreen(): Action | null {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useWindowEvent("fullscreenchange", () => setFull(Boolean(document.fullscreenElement)));
  useLayoutEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);
  if (!document.fullscreenEnabled) return null;
  const toggle = () => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  // A browser may refuse, and the button then stays as it is.
  return {
    name: "full-screen",
    label: t(isFull ? "tv.window" : "tv.fullScreen"),
    press: () => toggle().catch(() => {}),
  };
}
