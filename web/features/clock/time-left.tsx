/** Whose clock is running, and how much it has left. */

import "./clock.css";
import { createPortal } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { classes } from "../../shared/controls.tsx";
import { openDialogs } from "../../shared/dialog.tsx";
import { inUnits } from "../../shared/durations.ts";
import { useNow } from "../../shared/hooks.ts";
import { about, duration, language, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Banner } from "../../table/banner.tsx";
import { firstDue } from "../../table/model/session.ts";
import { namesAt } from "../consent/words.ts";
import { timeUntil } from "./server-time.ts";

const HOUR = 3600;
/** With so many seconds left, a screen reader is told. */
const WARNINGS = [10, 30];
/** A working server has handed the seat over by then, in milliseconds. */
const OVERDUE = 4000;

interface Props {
  snapshot: Snapshot;
  /** This device's seats. */
  held: number[];
}

/** One's own clock comes first. It is shown over a dialog too. */
export function TimeLeft({ snapshot, held }: Props) {
  useNow(500);
  const own = firstDue(snapshot, held);
  const due = own ?? firstDue(snapshot, [...snapshot.seats.keys()]);
  const left = due ? Math.max(0, timeUntil(due.deadline) / 1000) : 0;
  const seconds = Math.min(left, snapshot.turn_seconds ?? left);
  const name = due ? snapshot.seats[due.seat].name : "";
  const isYou = own !== null && held.length === 1;
  const warning = own && WARNINGS.find((mark) => seconds <= mark);
  const isOverDialog = own !== null && openDialogs.value > 0;
  // Not for each choice of a turn, and not for each second.
  const spoken = useMemo(
    () => own && t(isYou ? "clock.spoken" : "clock.spoken.named", { name, time: duration(seconds) }),
    [own?.seat, warning, language.value],
  );
  useLayoutEffect(() => {
    document.body.classList.toggle("clock-over-dialog", isOverDialog);
    return () => document.body.classList.remove("clock-over-dialog");
  }, [isOverDialog]);
  const face = (place: string) =>
    due && (
      <p
        class={classes("clock", place, { own, urgent: warning })}
        role="timer"
        aria-label={isYou ? t("clock.label") : t("clock.label.named", { name })}
      >
        <bdi>{isYou ? t("yourTurn") : name}</bdi>{" "}
        <strong>{seconds ? reading(Math.floor(seconds)) : t("clock.up")}</strong>
      </p>
    );
  return (
    <>
      {!isOverDialog && face("badge")}
      {createPortal(
        <>
          {isOverDialog && face("floating")}
          <p class="unseen clock-voice" role="status">
            {spoken}
          </p>
        </>,
        document.body,
      )}
    </>
  );
}

function reading(seconds: number): string {
  if (seconds < HOUR) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return inUnits(seconds)
    .map(([unit, count]) => t(`clock.${unit}s`, { count }))
    .join(" ");
}

/** Why a clock has stood still, or has more time than it had. */
export function ClockNote({ snapshot, held }: Props) {
  useNow(1000);
  const { deadline, extended, deadlines } = snapshot;
  const favoured = extended.filter((seat) => deadlines[seat]);
  const words: string[] = [];
  if (deadline && timeUntil(deadline) < -OVERDUE) words.push(t("clock.overdue"));
  else if (held.length === 1 && favoured.includes(held[0])) words.push(t("clock.extended"));
  else if (favoured.length) words.push(t("clock.extended.named", about(favoured, namesAt(snapshot))));
  return <Banner name="clock-note" words={words} />;
}
