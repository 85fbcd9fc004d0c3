/** Sheets of paper laid over the board: the end of a round, the curtain's question, the result. */

import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, IconButton } from "../shared/controls.tsx";
import { openDialogs } from "../shared/dialog.tsx";
import { about, t } from "../shared/texts.ts";
import type { Snapshot, View } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { awayFromLastTap } from "./taps.ts";

interface SheetProps {
  title: string;
  children: ComponentChildren;
  buttons?: ComponentChildren;
  close?: () => void;
  /** Whether it is only a sentence or two, which a low screen lays beside the button. */
  brief?: boolean;
  /** What takes the focus. */
  focus?: string;
}

export function Sheet({ title, children, buttons, close, brief, focus = ".buttons > *" }: SheetProps) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isTalking = document.activeElement?.closest(".talk"); // their next key must not press a button here
    if (!openDialogs.peek() && !isTalking) panel.current?.querySelector<HTMLElement>(focus)?.focus();
  }, []);
  return (
    <div
      ref={panel}
      class={classes("panel", { brief })}
      role="dialog"
      aria-labelledby="panel-title"
      aria-describedby="panel-body"
    >
      <header>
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

interface EndingProps {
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

export interface Afterwards {
  /** What can be done next. */
  onward?: ComponentChildren;
  remark?: string;
  /** Why a game is over that has not reached its end. */
  ending?: Snapshot["ending"];
}

export function Result(props: EndingProps & Afterwards & { close: () => void }) {
  const { game, view, names, onward, remark, ending, close } = props;
  return (
    <Sheet title={ending ? t(`ending.${ending}`) : verdict(view, names)} buttons={onward} close={close}>
      {ending ? <p>{t("ending.means")}</p> : <game.Outcome view={view} names={names} />}
      {remark && <p>{remark}</p>}
    </Sheet>
  );
}

export function verdict({ seat, winners }: View, names: string[]): string {
  return winners.length === 1 && winners[0] === seat
    ? t("result.youWin", { name: names[seat] })
    : t("result.winners", about(winners, names));
}

/** Its button is neither where the last person tapped nor where their next key would go, so no repeat presses it. */
export function Curtain({ name, lifted, lift }: { name: string; lifted: boolean; lift: () => void }) {
  const [place] = useState(awayFromLastTap);
  const label = lifted ? t("loading") : t("curtain.lift", { name });
  return (
    <div class={`curtain at-${place}`}>
      <Sheet
        title={t("curtain.title", { name })}
        focus="h2"
        buttons={<Button name={lifted ? "lifted" : "continue"} label={label} press={lift} busy={lifted} primary />}
      >
        <p>{t("curtain.text")}</p>
      </Sheet>
    </div>
  );
}
