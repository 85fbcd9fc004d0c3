/** A game in play. `Session` says what is to be shown; this says what each of its states looks like. */

import { gameNamed } from "../games/index.ts";
import { api } from "../shared/api.ts";
import { classes } from "../shared/controls.tsx";
import type { MyTable, Tokens } from "../shared/my-tables.ts";
import { t, wordsFor } from "../shared/texts.ts";
import type { Snapshot } from "../shared/wire.ts";
import type { GamePage } from "../table/game.ts";
import type { Session } from "../table/model/session.ts";
import { Curtain, Interlude } from "../table/sheets.tsx";
import { Stage, type StageProps } from "../table/stage.tsx";
import { lineInWords } from "../table/use-line.ts";
import { afterwards } from "./afterwards.tsx";
import { Offer, PeopleButton, TimeLeft } from "./company/people.tsx";
import { useCall } from "./notices/use-call.ts";
import { seatsOf, useSession } from "./use-session.ts";

export function LiveTable({ present, mine }: { present: Snapshot; mine?: MyTable }) {
  const game = gameNamed(present.game);
  const [session, { state, company }] = useSession(game, present, mine);
  const tokens = mine?.tokens ?? [];
  const latest = session.latest && session.latest.version >= present.version ? session.latest : present;
  const { showing } = session;
  const staging = stagingOf(session, game, latest, tokens);
  const people = { snapshot: latest, company, mine };
  const calls = useCall(latest, seatsOf(tokens), showing);
  return (
    <Stage
      game={game}
      options={present.view.options}
      {...staging}
      notice={staging.notice ?? lineInWords(state)}
      calls={calls}
      tools={<PeopleButton {...people} isWaiting={Boolean(staging.notice)} />}
      class={classes({ curtained: showing.is === "curtain", timed: latest.deadline })}
    >
      <Offer {...people} />
      <TimeLeft deadline={latest.deadline} company={company} />
    </Stage>
  );
}

type Staging = Pick<StageProps, "frame" | "status" | "sheet" | "result" | "notice">;

function stagingOf(session: Session, game: GamePage, latest: Snapshot, tokens: Tokens): Staging {
  const { showing } = session;
  const names = latest.seats.map(({ name }) => name);
  const addressee = session.isShared && "seat" in showing ? names[showing.seat] : undefined;
  const proceed = () => session.proceed();
  switch (showing.is) {
    case "connecting":
      return { frame: null, status: [t("loading")] };
    case "curtain": {
      const name = names[showing.seat];
      return {
        frame: null,
        status: [t("curtain.status", { name })],
        sheet: <Curtain key={showing.seat} name={name} lifted={showing.lifted} lift={() => session.lift()} />,
        notice: showing.isLate ? t("line.slow") : null,
      };
    }
    case "watching":
      return { frame: { picture: showing.picture, names } };
    case "interlude": {
      const { picture, asks } = showing;
      return {
        frame: { picture, names },
        status: [game.interludeTitle(picture.view)],
        sheet: asks && <Interlude game={game} view={picture.view} names={names} proceed={proceed} />,
      };
    }
    case "fetching":
      return { frame: { picture: showing.picture, names }, notice: showing.isLate ? t("line.slow") : null };
    case "choosing": {
      const { picture, seat, prompt, legal, audience } = showing;
      const choice = {
        name: prompt,
        legal,
        send: (step: string) => session.send(prompt, step),
        advise: latest.hints && legal.length > 1 ? () => api.hint(latest.id, tokens[seat]) : undefined,
        isWatched: audience === "everyone",
      };
      const isPeeking = audience === "peeking";
      const peek = () => ({
        name: "peek",
        label: t(`${game.name}.secret.${isPeeking ? "hide" : "show"}`),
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
        notice: progress === "late" ? t("step.late") : null,
      };
    }
    case "refused": {
      const actions = [{ name: "again", label: t("tryAgain"), press: proceed }];
      return { frame: { picture: showing.picture, names, actions }, notice: wordsFor(showing.refusal) };
    }
    case "result":
      return { frame: { picture: showing.picture, names }, result: afterwards(latest) };
  }
}
