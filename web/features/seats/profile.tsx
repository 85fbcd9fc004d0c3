/** What others know a person by: a name, a portrait and a colour. */

import type { Ref } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ChangeablePortrait, LookButton, LookPicker } from "../../shared/cast/look-picker.tsx";
import type { ChosenLook, Look } from "../../shared/cast/looks.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { chooseOwnLook } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import { asRefusal } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import { changeOwnName } from "../me/requests.ts";

type Profile = ChosenLook & { name: string };

function keepAsOwn({ name, ...look }: Profile, before: Profile): void {
  chooseOwnLook(look);
  if (name !== before.name) changeOwnName(name).catch(asRefusal);
}

interface OwnNameProps {
  name: string;
  change: (name: string) => void;
  field?: Ref<HTMLInputElement>;
}

/** For someone who arrives by a link. */
export function OwnNameAndLook({ name, change, field }: OwnNameProps) {
  return (
    <div class="name-and-look">
      <label for="name">{t("join.name")}</label>
      <LookButton chosen={myLook.value} choose={chooseOwnLook} />
      <NameField ref={field} id="name" data-key="name" value={name} change={change} />
    </div>
  );
}

interface ProfileButtonProps {
  look: Look;
  name: string;
  isOpen: boolean;
  toggle: () => void;
}

/** One's portrait in a list of people. It unfolds a `ProfileForm`. */
export function ProfileButton({ look, name, isOpen, toggle }: ProfileButtonProps) {
  const label = t("profile.change", { name });
  const button = useRef<HTMLButtonElement>(null);
  // The form had the focus, and has gone.
  useLayoutEffect(() => (isOpen ? () => button.current?.focus() : undefined), [isOpen]);
  return (
    <button
      ref={button}
      type="button"
      class="look-button"
      data-key="profile"
      aria-label={label}
      title={label}
      aria-expanded={isOpen}
      onClick={toggle}
    >
      <ChangeablePortrait look={look} />
    </button>
  );
}

interface ProfileFormProps {
  first: Profile;
  /** The others' names. */
  taken: string[];
  /** Whether it is the browser's own person, whose next tables then get this name and look too. */
  isOwn: boolean;
  /** Safe to repeat. */
  save: (profile: Profile) => Promise<unknown>;
  close: () => void;
}

export function ProfileForm({ first, taken, isOwn, save, close }: ProfileFormProps) {
  const [profile, setProfile] = useState(first);
  const [fault, setFault] = useState<string | null>(null);
  const { run, isBusy, trouble } = useErrand();
  function submit(event: Event) {
    event.preventDefault();
    const name = profile.name.trim();
    const found = faultInName(name, taken);
    setFault(found);
    const saved = () => {
      if (isOwn) keepAsOwn({ ...profile, name }, first);
      close();
    };
    if (!found) run(() => save({ ...profile, name }), saved);
  }
  return (
    <form class="profile" onSubmit={submit}>
      <NameField
        data-key="profile-name"
        aria-label={t("join.name")}
        value={profile.name}
        change={(name) => setProfile({ ...profile, name })}
      />
      <LookPicker chosen={profile} choose={({ portrait, colour }) => setProfile({ ...profile, portrait, colour })} />
      <Alarm>{fault ? t(fault) : trouble}</Alarm>
      <div class="buttons">
        <button type="submit" class="primary" data-key="save-profile" aria-busy={isBusy || undefined}>
          {t("me.save")}
        </button>
        <Button name="cancel" label={t("leave.cancel")} press={close} />
      </div>
    </form>
  );
}
