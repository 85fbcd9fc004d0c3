/** Sheets beside the board, such as the end of a round, and the curtain that hides the board. */

import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Look } from "../shared/cast/looks.ts";
import { InlinePortrait } from "../shared/cast/portrait.tsx";
import { Button, classes, IconButton } from "../shared/controls.tsx";
import { openDialogs } from "../shared/dialog.tsx";
import { t } from "../shared/texts.ts";
import { isTyping } from "../shared/typing.ts";
import type { View } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { awayFromLastTap } from "./taps.ts";

interface SheetProps {
  title: string;
  children: ComponentChildren;
  buttons?: ComponentChildren;
  close?: () => void;
  class?: string;
  /** Stands before the title. */
  picture?: ComponentChildren;
  /** Whether it is only a sentence or two beside a button. The status then has to show the title. */
  brief?: boolean;
  /** What takes the focus. */
  focus?: string;
}

export function Sheet(props: SheetProps) {
  const { title, picture, children, buttons, close, brief, focus = ".buttons > *" } = props;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!openDialogs.peek() && !isTyping()) panel.current?.querySelector<HTMLElement>(focus)?.focus();
  }, []);
  return (
    <div
      ref={panel}
      class={classes("panel", props.class ?? {}, { brief })}
      role="dialog"
      aria-labelledby="panel-title"
      aria-describedby="panel-body"
    >
      <header>
        {picture}
        <h2 id="panel-title" tabIndex={-1}>
          {title}
        </h2>
        {close && <IconButton name="close" label={t("result.hide")} press={close} />}
      </header>
      <div id="panel-body" class="content" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
      <div class="buttons">{buttons}</div>
    </div>
  );
}

export function ContinueButton({ press }: { press: () => void }) {
  return <Button name="continue" label={t("continue")} press={press} primary />;
}

export interface EndingProps {
  game: GamePage;
  view: View;
  names: string[];
}

export function Interlude({ game, view, names, proceed }: EndingProps & { proceed?: () => void }) {
  return (
    <Sheet title={game.interludeTitle(view)} brief buttons={proceed && <ContinueButton press={proceed} />}>
      <game.Outcome view={view} names={names} />
    </Sheet>
  );
}

interface CurtainProps {
  name: string;
  look?: Look;
  lifted: boolean;
  lift: () => void;
}

/** Its button is neither where the last person tapped nor where their next key would go, so no repeat presses it. */
export function Curtain({ name, look, lifted, lift }: CurtainProps) {
  const [place] = useState(awayFromLastTap);
  const label = lifted ? t("loading") : t("curtain.lift", { name });
  return (
    <div class={`curtain at-${place}`}>
      <Sheet
        title={t("curtain.title", { name })}
        picture={look && <InlinePortrait look={look} size={64} />}
        focus="h2"
        buttons={<Button name={lifted ? "lifted" : "continue"} label={label} press={lift} busy={lifted} primary />}
      >
        <p>{t("curtain.text")}</p>
      </Sheet>
    </div>
  );
}
