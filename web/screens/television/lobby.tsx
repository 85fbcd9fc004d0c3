/** What the television shows while no game is on. */

import type { ComponentChildren } from "preact";
import { gameNamed } from "../../games/index.ts";
import { looksOf } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { Alarm, classes } from "../../shared/controls.tsx";
import { useTitle } from "../../shared/hooks.ts";
import type { Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Invitation, LateInvitation, ShortCode } from "./invitation.tsx";
import { NextPlayers, readinessInWords } from "./next-game.tsx";
import type { GroupOutline } from "./screen-line.ts";

interface Troubled {
  /** What is wrong with the connection. */
  trouble: string | null;
}

export function Waiting({ trouble }: Troubled) {
  return (
    <main class="television tv-waiting">
      <h1>Spieltisch</h1>
      <p role="status">{trouble ?? t("loading")}</p>
    </main>
  );
}

export function WithoutATable({ code, refusal, trouble }: Troubled & { code: string | null; refusal: Refused | null }) {
  return (
    <main class="television tv-waiting">
      <h1>Spieltisch</h1>
      {code && <ShortCode code={code} />}
      <Alarm refusal={trouble ? null : refusal}>{trouble}</Alarm>
    </main>
  );
}

interface LobbyProps extends Troubled {
  table: Snapshot;
  group: GroupOutline;
  /** The screen's code. It is shown for as long as nobody has joined. */
  code?: string | null;
}

export function Lobby({ table: { id, game, seats }, group, code, trouble }: LobbyProps) {
  const looks = looksOf(seats);
  const host = seats.find((seat) => seat.host && !seat.open);
  const isEmpty = seats.every(({ open }) => open);
  const status = host ? t("tv.lobby.hosted", { name: host.name }) : t(isEmpty ? "tv.lobby.empty" : "tv.lobby.waiting");
  return (
    <Gathering {...{ game, status, trouble }} isEmpty={!group.members.length}>
      {/* A server that has been restarted for the phones has a new address. */}
      {group.invite && <Invitation key={trouble === null} route={`join/${id}/${group.invite}`} />}
      {code && isEmpty ? (
        <ShortCode code={code} />
      ) : (
        <ol class="tv-people">
          {seats.map(({ name, open }, seat) =>
            open ? (
              <li key={seat} class="open" aria-hidden="true" />
            ) : (
              <li key={name}>
                <InlinePortrait look={looks[seat]} size={100} mood="glad" />
                <bdi>{name}</bdi>
              </li>
            ),
          )}
        </ol>
      )}
    </Gathering>
  );
}

/** After a game that has no result to show, since it was closed or set aside. */
export function BetweenGames({ group, trouble }: Troubled & { group: GroupOutline }) {
  return (
    <Gathering game={group.next.game} status={readinessInWords(group)} trouble={trouble}>
      <LateInvitation group={group} />
      <NextPlayers group={group} class="tv-people" />
    </Gathering>
  );
}

interface GatheringProps extends Troubled {
  game: string;
  status: string;
  isEmpty?: boolean;
  children: ComponentChildren;
}

function Gathering({ game, status, trouble, isEmpty, children }: GatheringProps) {
  const { Cover } = gameNamed(game);
  useTitle(game);
  return (
    <main class={classes("television", "tv-lobby", game, { empty: isEmpty })}>
      <header>
        <Cover />
        <h1>{t(`${game}.title`)}</h1>
      </header>
      <p class="tv-status" role="status">
        {status}
      </p>
      {children}
      <p class="tv-trouble" role="alert">
        {trouble}
      </p>
    </main>
  );
}
