/** A game in play. `Session` says what is to be shown; this says what each of its states looks like. */

import { useRef } from "preact/hooks";
import { Offer, useMissed } from "../../features/clock/offer.tsx";
import { ClockNote, TimeLeft } from "../../features/clock/time-left.tsx";
import { AbandonButton, PauseButton, PausedClock, Question, TakebackButton } from "../../features/consent/controls.tsx";
import { cutsInLog } from "../../features/consent/words.ts";
import { dailyInLog } from "../../features/daily/at-the-table.tsx";
import { type Sequel, useSequel } from "../../features/group/play-again.tsx";
import { entered } from "../../features/journal/entering.ts";
import { LostStep } from "../../features/notices/lost-step.tsx";
import { useCall } from "../../features/notices/use-call.ts";
import { startInLog, TakenUp } from "../../features/play-on/taken-up.tsx";
import { useTableTalk } from "../../features/talk/talk.tsx";
import { useHandOnly } from "../../features/television/hand-only.tsx";
import { pacedForTelevision, useGoingOn } from "../../features/television/use-going-on.ts";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { looksOf } from "../../shared/cast/looks.ts";
import { classes } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { lettersOf } from "../../shared/letters.ts";
import type { MyTable } from "../../shared/my-tables.ts";
import { paced } from "../../shared/settings.ts";
import { shortNames } from "../../shared/short-names.ts";
import { t, wordsFor } from "../../shared/texts.ts";
import { slowInWords } from "../../shared/trouble.tsx";
import type { Snapshot } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";
import { firstDue, type Session } from "../../table/model/session.ts";
import { Curtain, Interlude } from "../../table/sheets.tsx";
import { Stage, type StageProps } from "../../table/stage.tsx";
import { lineInWords } from "../../table/use-line.ts";
import { afterwards } from "./afterwards.tsx";
import { PeopleButton, standInAction } from "./people.tsx";
import { useHappened } from "./use-happened.ts";
import { useOccasion } from "./use-occasion.ts";
import { useSession } from "./use-session.ts";
import { useStay, useTidings } from "./use-stay.ts";

export function LiveTable({ present, mine, end }: { present: Snapshot; mine?: MyTable; end: () => void }) {
  const game = gameNamed(present.game);
  const isHandOnly = useRef(false);
  const pace = (rest: number) => (isHandOnly.current ? pacedForTelevision(rest) : paced(rest));
  const [session, { state, company, talk: heard }, consent] = useSession(game, present, pace, mine);
  const latest = session.latest && session.latest.version >= present.version ? session.latest : present;
  const { showing } = session;
  const talk = useTableTalk(latest, mine, heard);
  const sequel = useSequel(latest, mine);
  useStay(latest, state, end);
  const tidings = useTidings(latest, mine);
  const occasion = useOccasion(latest);
  const people = { snapshot: latest, company, mine };
  const held = mine?.seats ?? [];
  useFetched(async () => latest.is_over && held.length > 0 && entered(latest.id), String(latest.is_over));
  const calls = useCall(latest, held, showing);
  const handOnly = useHandOnly(game.name, company, held.length === 1 && showing.is !== "result");
  // Beside a television nobody skips ahead, or they would be asked to move before it shows the position.
  const isInStep = handOnly.hasTelevision;
  useGoingOn(showing, () => session.proceed(), held.length === 0 || isInStep);
  isHandOnly.current = handOnly.isOn;
  const staging = stagingOf(session, game, latest, sequel, isInStep, mine);
  const missed = useMissed(company);
  const happened = useHappened(latest, held, mine?.shown);
  const { takeback, proposer, matter, isBusy } = consent;
  const asking = { consent, takeback, proposer, matter, isBusy, snapshot: latest, isShared: session.isShared };
  const notice = staging.notice ?? (consent.isLate ? slowInWords() : null);
  return (
    <Stage
      game={game}
      options={present.view.options}
      occasion={occasion}
      {...staging}
      frame={staging.frame && { ...staging.frame, isHandOnly: handOnly.isOn }}
      seats={latest.seats}
      onlooker={held.length ? undefined : "spectator"}
      notice={notice ?? lineInWords(state)}
      tidings={happened ?? tidings}
      asides={[...dailyInLog(latest), ...startInLog(latest), ...cutsInLog(latest)]}
      withoutNotes={Boolean(latest.daily) && !latest.is_over}
      takeback={latest.takebacks && !latest.is_over && held.length > 0 && <TakebackButton {...asking} />}
      banners={
        <>
          <LostStep table={latest.id} />
          <Question {...asking} />
          <PausedClock {...asking} isPlayer={held.length > 0} />
          <Offer
            snapshot={latest}
            held={held}
            missed={missed}
            actionFor={(seat) => standInAction(people, seat, missed)}
          />
          {latest.turn_seconds !== null && <ClockNote snapshot={latest} held={held} />}
          <TakenUp snapshot={latest} />
          {handOnly.banner}
        </>
      }
      calls={calls}
      hurry={isInStep ? undefined : () => session.hurry()}
      tools={
        <>
          {handOnly.button}
          {talk.button}
          <PeopleButton
            {...people}
            isWaiting={Boolean(notice)}
            missed={missed}
            more={(close, confirm) => (
              <>
                <PauseButton {...asking} done={close} />
                <AbandonButton {...asking} done={close} confirm={confirm} />
              </>
            )}
          />
        </>
      }
      class={classes(
        { curtained: showing.is === "curtain", badged: latest.deadline, "with-question": matter },
        talk.classes,
      )}
    >
      {latest.turn_seconds !== null && <TimeLeft snapshot={latest} held={held} />}
      {talk.panel}
    </Stage>
  );
}

const fitsOnAButton = (name: string) => lettersOf(name).length <= 10;

type Staging = Pick<StageProps, "frame" | "status" | "sheet" | "result" | "notice">;

function stagingOf(
  session: Session,
  game: GamePage,
  latest: Snapshot,
  sequel: Sequel,
  isInStep: boolean,
  mine?: MyTable,
): Staging {
  const { showing } = session;
  const names = latest.seats.map(({ name }) => name);
  const addressee = session.isShared && "seat" in showing ? names[showing.seat] : undefined;
  const proceed = () => session.proceed();
  const due = firstDue(latest, mine?.seats ?? []);
  const urging = due
    ? [session.isShared ? t("clock.running.named", { name: names[due.seat] }) : t("clock.running")]
    : [];
  const ending = session.seen?.ending;
  const endedEarly = ending ? [t(`ending.${ending}`)] : undefined;
  switch (showing.is) {
    case "connecting":
      return { frame: null, status: [t("loading")] };
    case "curtain": {
      const name = names[showing.seat];
      return {
        frame: null,
        status: [t("curtain.status", { name })],
        sheet: (
          <Curtain
            key={showing.seat}
            name={name}
            look={looksOf(latest.seats)[showing.seat]}
            lifted={showing.lifted}
            lift={() => session.lift()}
          />
        ),
        notice: showing.isLate ? slowInWords() : null,
      };
    }
    case "watching": {
      const status = session.seen?.is_paused && latest.is_paused ? [t("clock.waits")] : endedEarly;
      return { frame: { picture: showing.picture, names }, status };
    }
    case "interlude": {
      const { picture, asks } = showing;
      const title = game.interludeTitle(picture.view);
      // Somebody whose clock is running must not be kept waiting.
      const mustWait = isInStep && !due;
      const more = mustWait && asks ? [t("tv.goesOn")] : urging;
      return {
        frame: { picture, names },
        status: more.length ? [`${title}.`, ...more] : [title],
        sheet: asks && (
          <Interlude game={game} view={picture.view} names={names} proceed={mustWait ? undefined : proceed} />
        ),
      };
    }
    case "fetching":
      return { frame: { picture: showing.picture, names }, notice: showing.isLate ? slowInWords() : null };
    case "choosing": {
      const { picture, seat, prompt, legal, audience } = showing;
      const choice = {
        name: prompt,
        legal,
        send: (step: string) => session.send(prompt, step),
        advise: latest.hints && legal.length > 1 ? () => api.hint(latest.id, mine?.tokens[seat]) : undefined,
        isWatched: audience === "everyone",
      };
      const isPeeking = audience === "peeking";
      const peek = () => ({
        name: "peek",
        label: t(`${game.name}.secret.${isPeeking ? "hide" : "show"}`, {
          name: shortNames(names, fitsOnAButton)[seat],
        }),
        press: () => session.peek(!isPeeking),
      });
      return { frame: { picture, names, addressee, choice, actions: audience === "own" ? [] : [peek()] } };
    }
    case "sending": {
      const { picture, prompt, step, progress } = showing;
      const choice = step ? { name: prompt, legal: [], sent: step, send: () => {} } : undefined;
      return {
        frame: { picture, names, addressee, choice },
        status: [t(progress === "stored" ? "step.stored" : "step.sent")],
        notice: progress === "late" ? slowInWords("step.late") : null,
      };
    }
    case "refused": {
      const actions = [{ name: "again", label: t("tryAgain"), press: proceed }];
      return { frame: { picture: showing.picture, names, actions }, notice: wordsFor(showing.refusal) };
    }
    case "result":
      return {
        frame: { picture: showing.picture, names },
        status: endedEarly,
        result: { ...afterwards(latest, sequel), ending },
      };
  }
}
