/** Where a challenge's link leads: to an invitation, and once the game is played, to the two games side by side. */

import "./challenge.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Challenge, readLink, received } from "../../features/challenge/links.ts";
import { journalChanges } from "../../features/journal/database.ts";
import { renewJournal } from "../../features/journal/keeping.ts";
import { Poster } from "../../features/seats/poster.tsx";
import { GAMES, gameNamed } from "../../games/index.ts";
import { classes } from "../../shared/controls.tsx";
import { QUICK } from "../../shared/either.ts";
import { type Fetched, useFetched, useTitle } from "../../shared/hooks.ts";
import type { Routed } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { Header } from "../../table/header.tsx";
import { Invitation } from "./invitation.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { type Situation, situationOf } from "./situation.ts";
import { Unopened } from "./unopened.tsx";
import { Verdict } from "./verdict.tsx";

export const ChallengeScreen = ({ path }: Routed) => (path[0] ? <Linked path={path} /> : <Unopened />);

function Linked({ path }: Routed) {
  const read = useFetched(async () => {
    const [challenge] = await Promise.all([readLink(path.join("/")), journalRenewed()]);
    return challenge;
  });
  return read.value ? <Opened challenge={read.value} /> : <Opening game={path[0]} fetched={read} />;
}

/** The person may have played this luck on another device. A slow server is not waited for. */
const journalRenewed = () => Promise.race([renewJournal(), new Promise((done) => setTimeout(done, QUICK))]);

function Opened({ challenge }: { challenge: Challenge }) {
  const fetched = useFetched(() => situationOf(challenge), journalChanges.value);
  const situation = fetched.value;
  const isToBeNoted = situation?.is === "playing" || (situation?.is === "compared" && situation.isFromAFriend);
  useLayoutEffect(() => {
    if (isToBeNoted) received.keep(challenge);
  }, [isToBeNoted]);
  if (!situation) return <Opening game={challenge.game} fetched={fetched} />;
  return (
    <Page situation={situation}>
      {situation.is === "compared" ? (
        <>
          <Verdict {...situation} />
          <SideBySide key={situation.played?.id} {...situation} />
        </>
      ) : (
        <Invitation situation={situation} />
      )}
    </Page>
  );
}

function Page({ situation: { is, challenge }, children }: { situation: Situation; children: ComponentChildren }) {
  useTitle(challenge.game);
  return (
    <main class={classes("front waiting-room challenge", { compared: is === "compared" })}>
      <Header game={gameNamed(challenge.game)} options={challenge.options} />
      {children}
    </main>
  );
}

/** A first visit to the static edition downloads the engine before it can read the link. */
function Opening({ game, fetched }: { game: string; fetched: Fetched<unknown> }) {
  if (fetched.failure?.isPassing === false) return <Unopened refusal={fetched.failure} />;
  return (
    <main class="front waiting-room challenge awaiting">
      <h1>Spieltisch</h1>
      <section class="new-table invitation">
        {GAMES.has(game) && <Poster game={game} />}
        <h2>{t("challenge.opening")}</h2>
        <p role="status">{delayInWords(fetched) ?? t("loading")}</p>
      </section>
    </main>
  );
}
