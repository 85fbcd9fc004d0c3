/** The link for one of the person's games, to copy, share or scan. */

import "./sending.css";
import { useState } from "preact/hooks";
import { portraitName } from "../../shared/cast/look-picker.tsx";
import { lookOf } from "../../shared/cast/looks.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { LinkCard } from "../../shared/link-card.tsx";
import { me } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import { asRefusal } from "../../shared/refused.ts";
import { recall } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { changeOwnName } from "../me/requests.ts";
import { aidsOf, makeLink, type Passable } from "./links.ts";
import { standingOf } from "./standing.ts";
import { aidsInWords, figure, inGamesWords } from "./words.ts";

interface SendingProps {
  played: Passable;
  /** The link of the challenge that the game answers. The new link then shows both games. */
  answers?: string;
}

export function SendButton(props: SendingProps & { name: string; label: string; primary?: boolean }) {
  const { isOpen, open, close } = useDialog();
  return (
    <>
      <Button name={props.name} label={props.label} press={open} primary={props.primary} />
      {isOpen && (
        <Dialog title={props.label} close={close}>
          <Sending played={props.played} answers={props.answers} />
        </Dialog>
      )}
    </>
  );
}

function Sending(props: SendingProps) {
  const { seats, own } = props.played;
  const seat = seats[own[0]];
  // A quick game asks for no name, and calls its player after their portrait. A friend would not know who "Fox" is.
  const known = [seat.name, me.value?.name].find((each) => each && each !== portraitName(lookOf(seat).portrait));
  const [name, setName] = useState(known ?? recall("name", ""));
  return name ? <Link {...props} name={name} /> : <NameForm offered={seat.name} done={setName} />;
}

function NameForm({ offered, done }: { offered: string; done: (name: string) => void }) {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string | null>(null);
  function submit(event: Event) {
    event.preventDefault();
    const name = typed.trim() || offered;
    const found = faultInName(name, []);
    if (found) return setFault(found);
    changeOwnName(name).catch(asRefusal);
    done(name);
  }
  return (
    <form class="sending" onSubmit={submit}>
      <label for="challenger">{t("challenge.askName")}</label>
      <NameField id="challenger" data-key="name" placeholder={offered} value={typed} change={setTyped} />
      {fault && <Alarm>{t(fault)}</Alarm>}
      <div class="buttons begin">
        <button type="submit" class="primary" data-key="make-link">
          {t("challenge.makeLink")}
        </button>
      </div>
    </form>
  );
}

function Link({ played, answers, name }: SendingProps & { name: string }) {
  const link = useFetched(() => makeLink(played, name, answers));
  const { game, scores, own } = played;
  const [standing, aids] = [standingOf(scores, own[0]), aidsOf(played)];
  const result = {
    game: t(`${game}.title`),
    same: inGamesWords(game, "challenge.same"),
    place: figure(standing, "place"),
    points: t("points", { count: standing.points }),
  };
  const kind = answers ? "answer" : "challenge";
  return (
    <div class="sending">
      {link.value ? (
        <LinkCard
          route={`challenge/${link.value}`}
          about={t(`challenge.send.${kind}`, result)}
          message={t(`challenge.message.${kind}`, result)}
          game={game}
        />
      ) : (
        <p role="status">{delayInWords(link) ?? t("loading")}</p>
      )}
      {link.value && aids.length > 0 && <p class="soft">{t("challenge.send.aids", { aids: aidsInWords(aids) })}</p>}
    </div>
  );
}
