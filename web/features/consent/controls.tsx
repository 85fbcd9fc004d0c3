/** Asking for a takeback, a pause or the end of the game, and being asked. */

import "./consent.css";
import { useLayoutEffect } from "preact/hooks";
import { looksOf } from "../../shared/cast/looks.ts";
import type { Deed } from "../../shared/confirmation.tsx";
import { type Action, Button, IconButton } from "../../shared/controls.tsx";
import { about, duration, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Banner } from "../../table/banner.tsx";
import type { Consent, Matter } from "../../table/model/consent.ts";
import { sound } from "../../table/sounds.ts";
import { namesAt, undoneInWords } from "./words.ts";

/** What is drawn comes as values: a component is drawn anew only when its properties have changed. */
interface Props extends Pick<Consent, "takeback" | "proposer" | "matter" | "isBusy"> {
  consent: Consent;
  snapshot: Snapshot;
  isShared: boolean;
}

/** It is there all through the game, so that its neighbours stay where they are. */
export function TakebackButton({ consent, takeback, isBusy, snapshot, isShared }: Props) {
  const label =
    takeback && isShared
      ? t(`takeback.${takeback.way}.named`, { name: snapshot.seats[takeback.seat].name })
      : t(`takeback.${takeback?.way ?? "at_once"}`);
  return (
    <IconButton
      name="takeback"
      label={label}
      caption={t("takeback")}
      press={() => consent.takeBack()}
      disabled={!takeback}
      busy={isBusy}
    />
  );
}

interface AbandonProps extends Props {
  done(): void;
  confirm(deed: Deed): void;
}

/** Where nobody else is to be asked, the person is. */
export function AbandonButton({ consent, proposer, snapshot, done, confirm }: AbandonProps) {
  if (proposer === null) return null;
  const isAlone = isAloneAt(snapshot, proposer);
  const title = t(isAlone ? "abandon.alone" : "abandon.propose");
  const consequence = snapshot.daily ? `${t("abandon.really")} ${t("daily.abandon")}` : t("abandon.really");
  const request = async () => consent.abandon();
  const press = () => (isAlone ? confirm({ title, consequence, request, done }) : request().then(done));
  return <Button name="abandon" label={title} press={press} />;
}

export function PauseButton({ consent, proposer, snapshot, done }: Props & { done(): void }) {
  if (proposer === null || snapshot.turn_seconds === null || snapshot.is_clock_paused) return null;
  const press = () => {
    consent.pause();
    done();
  };
  return (
    <Button name="pause" label={t(isAloneAt(snapshot, proposer) ? "pause.alone" : "pause.propose")} press={press} />
  );
}

/** Says that the clock stands still, and lets a player start it again. */
export function PausedClock({ consent, isBusy, snapshot, isPlayer }: Props & { isPlayer: boolean }) {
  const resume = { name: "resume", label: t("pause.resume"), press: () => consent.resume(), busy: isBusy };
  const words = snapshot.is_clock_paused && !snapshot.is_over ? [t("pause.isOn")] : [];
  const details = snapshot.seats.flatMap(({ name }, seat) => {
    const seconds = snapshot.seconds_left[seat];
    return typeof seconds === "number" ? [t("pause.left", { name, time: duration(seconds) })] : [];
  });
  return <Banner name="paused-clock" words={words} details={details.slice(0, 1)} actions={isPlayer ? [resume] : []} />;
}

function isAloneAt({ seats, left }: Snapshot, own: number): boolean {
  return seats.every(({ bot }, seat) => bot || left.includes(seat) || seat === own);
}

/** The snapshot is the socket's, so on a shared device it is a spectator's. */
export function Question(props: Props) {
  const { matter } = props;
  const asked = matter?.is === "asked" && matter.proposal.version;
  useLayoutEffect(() => {
    if (asked) sound("question");
  }, [asked]);
  const speaker = matter && (matter.is === "declined" ? matter.by : matter.proposal.seat);
  const look = speaker === null ? undefined : looksOf(props.snapshot.seats)[speaker];
  return <Banner name="question" look={look} {...(matter && wording(matter, props))} />;
}

function wording(matter: Matter, { consent, isBusy, snapshot, isShared }: Props) {
  const { kind, seat: asker, waiting_for, undoes } = matter.proposal;
  const names = namesAt(snapshot);
  const wish = t(`${kind}.wish`, { name: names[asker] });
  const answer = (name: string, label: string, seat: number, agrees: boolean): Action => ({
    name,
    label,
    press: () => consent.answer(seat, agrees),
    primary: agrees,
    busy: isBusy,
  });
  switch (matter.is) {
    case "asked": {
      const { seat } = matter;
      return {
        words: isShared ? [wish, t("consent.question", { name: names[seat] })] : [wish],
        details: kind === "takeback" ? undoneInWords(snapshot, undoes, seat) : [t(`${kind}.means`)],
        actions: [
          answer(`agree-${seat}`, t("consent.agree"), seat, true),
          answer(`decline-${seat}`, t("consent.decline"), seat, false),
        ],
      };
    }
    case "waiting":
      return {
        words: [matter.isOwn && !isShared ? t(`${kind}.wish.own`) : wish],
        details: [t("consent.waiting", about(waiting_for, names))],
        actions: matter.isOwn ? [answer("withdraw", t("consent.withdraw"), asker, false)] : [],
      };
    case "declined":
      return {
        words: [t(`${kind}.declined`, { name: names[matter.by] })],
        actions: [{ name: "noted", label: t("consent.noted"), press: () => consent.dismiss() }],
      };
  }
}
