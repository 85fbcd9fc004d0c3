/** The group's next game as the phones have planned it, and who is ready for it. */

import { sittersAt, winsOf } from "../../features/group/plan.ts";
import { gameNamed } from "../../games/index.ts";
import { looksOf, type Sitter } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { classes } from "../../shared/controls.tsx";
import { listed, t } from "../../shared/texts.ts";
import { LateInvitation } from "./invitation.tsx";
import type { GroupOutline } from "./screen-line.ts";
import { Wins, winsOfBot } from "./tally.tsx";

type Player = Sitter & { isReady: boolean; winCount: number };

function playersOf(group: GroupOutline): Player[] {
  const { members, next } = group;
  return sittersAt(next.seats, members).map((sitter, seat) => {
    const member = members.find(({ id }) => id === next.seats[seat].member);
    if (!member) return { ...sitter, isReady: true, winCount: winsOfBot(group, sitter.name) };
    return { ...sitter, isReady: next.agreed.includes(member.id), winCount: winsOf(member) };
  });
}

export function readinessInWords(group: GroupOutline): string {
  const awaited = playersOf(group).filter(({ isReady }) => !isReady);
  if (!group.next.agreed.length || !awaited.length) return t("tv.next.how");
  return t("tv.next.waiting", { names: listed(awaited.map(({ name }) => name)) });
}

export function NextPlayers({ group, class: name }: { group: GroupOutline; class: string }) {
  const players = playersOf(group);
  const looks = looksOf(players);
  return (
    <ol class={name}>
      {players.map((player, seat) => (
        <li key={player.name} class={classes({ ready: player.isReady && !player.bot })}>
          <InlinePortrait look={looks[seat]} size={100} mood={player.isReady ? "glad" : "calm"} />
          <bdi>{player.name}</bdi>
          <Wins count={player.winCount} />
          {!player.bot && (
            <svg
              class="tv-tick"
              viewBox="0 0 24 24"
              role="img"
              aria-label={t(player.isReady ? "tv.ready" : "tv.notReady")}
            >
              <circle cx={12} cy={12} r={10.5} />
              {player.isReady && <path d="m7 12.5 3.5 3.5 6.5-7.5" />}
            </svg>
          )}
        </li>
      ))}
    </ol>
  );
}

/** It stands beside the result of the last game. */
export function NextGame({ group }: { group: GroupOutline }) {
  const { name, Cover } = gameNamed(group.next.game);
  return (
    <>
      <h2 class={`tv-next ${name}`}>
        <Cover />
        <span>
          <small>{t("tv.next")}</small> {t(`${name}.title`)}
        </span>
      </h2>
      <NextPlayers group={group} class="tv-players" />
      <p class="tv-readiness" role="status">
        {readinessInWords(group)}
      </p>
      <LateInvitation group={group} />
    </>
  );
}
