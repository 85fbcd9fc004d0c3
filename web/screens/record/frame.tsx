import type { ComponentChildren } from "preact";
import { journalTrouble } from "../../features/journal/database.ts";
import { Alarm, classes, IconButton } from "../../shared/controls.tsx";
import { useTitle } from "../../shared/hooks.ts";
import { SettingsButton } from "../../shared/settings-button.tsx";
import { t } from "../../shared/texts.ts";

interface FrameProps {
  title: string;
  /** Whether the header leads back to the record, and not to the front page. */
  isInner?: boolean;
  children: ComponentChildren;
}

/** What the record's two screens have in common. */
export function Frame({ title, isInner, children }: FrameProps) {
  useTitle(null);
  return (
    <main class={classes("front your-record", { wide: !isInner })}>
      <header>
        {isInner ? (
          <IconButton name="previous" label={t("yours.title")} press={() => location.assign("#/record")} />
        ) : (
          <IconButton name="home" label={t("home")} press={() => location.assign("#/")} />
        )}
        <h1>{title}</h1>
        <SettingsButton />
      </header>
      <Alarm>{journalTrouble.value && t(`yours.trouble.${journalTrouble.value}`)}</Alarm>
      {children}
    </main>
  );
}
