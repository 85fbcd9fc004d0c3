import type { ComponentChildren } from "preact";
import { journalTrouble } from "../../features/journal/database.ts";
import { Alarm, classes } from "../../shared/controls.tsx";
import { useTitle } from "../../shared/hooks.ts";
import { ScreenHeader } from "../../shared/screen-header.tsx";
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
      <ScreenHeader title={title} back={isInner ? { label: t("yours.title"), address: "#/record" } : undefined} />
      <Alarm>{journalTrouble.value && t(`yours.trouble.${journalTrouble.value}`)}</Alarm>
      {children}
    </main>
  );
}
