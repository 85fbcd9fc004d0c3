/** Who is in the group and what they have won, and the ways in and out. */

import { useState } from "preact/hooks";
import { type Group, type Member, winsOf } from "../../features/group/plan.ts";
import type { LiveGroup } from "../../features/group/use-group.ts";
import { ProfileButton, ProfileForm } from "../../features/seats/profile.tsx";
import { asChosen, lookBeside } from "../../features/set-up/sitters.ts";
import { TelevisionButton } from "../../features/television/attach.tsx";
import { LookButton } from "../../shared/cast/look-picker.tsx";
import { type ChosenLook, looksOf } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { Alarm, Button, classes, IconButton } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { LinkCard } from "../../shared/link-card.tsx";
import { present } from "../../shared/lists.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";

const CUP = "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4.5 6M17 5h4q0 6-4.5 6M12 14v4M8 21v-3h8v3z";

/** A group whose host has left is everyone's. */
export function mayHost({ members }: Group): boolean {
  return members.some(({ host, yours }) => host && yours) || !members.some(({ host }) => host);
}

export function Members({ live }: { live: LiveGroup }) {
  const { group } = live;
  const [deed, setDeed] = useState<Deed | null>(null);
  const own = group.members.filter(({ yours }) => yours);
  const isOnlyMe = (member: Member) => member.yours && own.length === 1;

  function drop(member: Member) {
    const { name } = member;
    const request = () =>
      live.change("DELETE", `members/${member.id}`).catch((error) => {
        // Then an earlier attempt has arrived.
        if (!member.yours || asRefusal(error).problem.code !== "not_a_member") throw error;
      });
    setDeed(
      isOnlyMe(member)
        ? { title: t("group.leave"), consequence: t("group.leave.about"), request, done: () => location.assign("#/") }
        : { title: t("group.drop", { name }), consequence: t("group.drop.about", { name }), request },
    );
  }

  return (
    <section class="new-table members">
      <h2>{t("group.members")}</h2>
      <ol class="roster">
        {[...group.members]
          .sort((one, other) => winsOf(other) - winsOf(one))
          .map((member) => (
            <li key={member.id}>
              <Standing live={live} member={member} />
              {!isOnlyMe(member) && (member.yours || mayHost(group)) && (
                <IconButton name="close" label={t("group.drop", { name: member.name })} press={() => drop(member)} />
              )}
            </li>
          ))}
      </ol>
      <Companion live={live} />
      <div class="buttons begin lesser">
        <TelevisionButton group={group.id} isConnected={group.screens.length > 0} />
        {own.length === 1 && <Button name="leave" label={t("group.leave")} press={() => drop(own[0])} />}
      </div>
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </section>
  );
}

function Standing({ live: { group, change }, member }: { live: LiveGroup; member: Member }) {
  const form = useDialog();
  const look = looksOf(group.members)[group.members.indexOf(member)];
  const { name, yours, host, played, wins } = member;
  const roles = present([yours && t("people.you"), host && t("people.host")]);
  const tallies = Object.entries(played).map(([game, count]) =>
    t("group.wins", { game: t(`${game}.title`), wins: wins[game] ?? 0, played: count }),
  );
  return (
    <>
      {yours ? (
        <ProfileButton look={look} name={name} isOpen={form.isOpen} toggle={form.isOpen ? form.close : form.open} />
      ) : (
        <InlinePortrait look={look} size={48} />
      )}
      <div>
        <span class="member-name">
          <strong>
            <bdi>{name}</bdi>
          </strong>{" "}
          <b
            class={classes("wins", { none: !winsOf(member) })}
            role="img"
            aria-label={t("people.wins", { count: winsOf(member) })}
          >
            <svg class="picture" viewBox="0 0 24 24" aria-hidden="true">
              <path d={CUP} />
            </svg>
            {winsOf(member)}
          </b>{" "}
          <span class="soft">{roles.join(" · ")}</span>
        </span>
        {(tallies.length ? tallies : [t("group.noGames")]).map((tally) => (
          <span key={tally} class="soft">
            {tally}
          </span>
        ))}
      </div>
      {form.isOpen && (
        <ProfileForm
          first={{ name, ...asChosen(look) }}
          taken={group.members.filter((other) => other !== member).map((other) => other.name)}
          isOwn={group.members.find((other) => other.yours) === member}
          save={(profile) => change("PATCH", `members/${member.id}`, profile)}
          close={form.close}
        />
      )}
    </>
  );
}

/** Adds someone who shares this device. */
function Companion({ live: { group, change } }: { live: LiveGroup }) {
  const [entry, setEntry] = useState("");
  const [chosen, choose] = useState<ChosenLook | null>(null);
  const look = chosen ?? lookBeside(group.members);
  const [fault, setFault] = useState<string | null>(null);
  const { run, isBusy, trouble } = useErrand();

  function submit(event: Event) {
    event.preventDefault();
    const [name, taken] = [entry.trim(), group.members.map((member) => member.name)];
    const found = faultInName(name, taken);
    setFault(found === "join.nameTaken" ? "group.nameTaken" : found);
    const add = () => change("POST", "members", { key: group.key, name, ...look });
    const clear = () => {
      setEntry("");
      choose(null);
    };
    if (!found) run(add, clear);
  }

  return (
    <form class="name-and-look" onSubmit={submit}>
      <label for="companion">{t("group.add.about")}</label>
      <LookButton chosen={look} choose={choose} />
      <NameField id="companion" data-key="companion" value={entry} change={setEntry} />
      <button type="submit" data-key="add" aria-busy={isBusy || undefined}>
        {t("group.add")}
      </button>
      <Alarm>{fault ? t(fault) : trouble}</Alarm>
    </form>
  );
}

export function GroupLink({ live: { group, change } }: { live: LiveGroup }) {
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const question = useDialog();
  // Asked only once: a second request that came late would kill a link that has been passed on.
  const renew = () => {
    setRefusal(null);
    question.close();
    return change("POST", "key").catch((error) => setRefusal(asRefusal(error)));
  };
  return (
    <section class="new-table group-link">
      <h2>{t("group.link")}</h2>
      <LinkCard
        key={group.key}
        game={group.next.game}
        route={`group/${group.id}/${group.key}`}
        about={t("group.link.about")}
      />
      <Alarm refusal={refusal} />
      {mayHost(group) && (
        <div class="buttons begin lesser">
          <Button name="renew" label={t("group.renew")} press={question.open} />
        </div>
      )}
      {question.isOpen && (
        <Dialog title={t("group.renew")} close={question.close}>
          <div class="confirmation">
            <p>{t("group.renew.about")}</p>
            <div class="buttons begin">
              <Button name="confirm" label={t("group.renew")} press={renew} primary />
              <Button name="cancel" label={t("leave.cancel")} press={question.close} />
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
