/** Where a person chooses a portrait and a colour. */

import { useId } from "preact/hooks";
import { Button } from "../controls.tsx";
import { Dialog, useDialog } from "../dialog.tsx";
import { t } from "../texts.ts";
import { COLOUR_NAMES, COLOURS } from "./colours.ts";
import { type ChosenLook, type Look, lookOf, PORTRAITS } from "./looks.ts";
import { Option } from "./option.tsx";
import { InlinePortrait } from "./portrait.tsx";

interface LookProps {
  chosen: ChosenLook;
  choose: (look: ChosenLook) => void;
}

export function LookPicker({ chosen, choose }: LookProps) {
  const id = useId();
  return (
    <div class="look-picker">
      <fieldset class="portraits">
        <legend>{t("cast.portrait")}</legend>
        {PORTRAITS.map((portrait) => (
          <Option
            key={portrait}
            group={`${id}-portrait`}
            name={`portrait-${portrait}`}
            label={portraitName(portrait)}
            isChosen={portrait === chosen.portrait}
            choose={() => choose({ ...chosen, portrait })}
          >
            <InlinePortrait
              look={lookOf({ name: "", ...chosen, portrait })}
              size={64}
              mood={portrait === chosen.portrait ? "glad" : "calm"}
            />
          </Option>
        ))}
      </fieldset>
      <fieldset class="colours">
        <legend>{t("cast.colour")}</legend>
        {COLOUR_NAMES.map((colour) => (
          <Option
            key={colour}
            group={`${id}-colour`}
            name={`colour-${colour}`}
            label={t(`cast.colour.${colour}`)}
            isChosen={colour === chosen.colour}
            choose={() => choose({ ...chosen, colour })}
          >
            <svg class="portrait" viewBox="-20 -20 40 40" aria-hidden="true">
              <circle r={18} fill={COLOURS[colour]} stroke="var(--night)" stroke-width={2} />
              {colour === chosen.colour && <path class="tick" d="M-8,1l5,6l11,-13" />}
            </svg>
          </Option>
        ))}
      </fieldset>
    </div>
  );
}

/** Shows the chosen look, and opens the picker. */
export function LookButton(props: LookProps) {
  const { isOpen, open, close } = useDialog();
  const label = t("cast.change", { portrait: portraitName(props.chosen.portrait) });
  return (
    <>
      <button type="button" class="look-button" data-key="look" aria-label={label} title={label} onClick={open}>
        <ChangeablePortrait look={lookOf({ name: "", ...props.chosen })} />
      </button>
      {isOpen && (
        <Dialog title={t("cast.yourLook")} close={close}>
          <LookPicker {...props} />
          <div class="buttons look-done">
            <Button name="look-done" label={t("cast.done")} press={close} primary />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The face of a `.look-button`. */
export function ChangeablePortrait({ look }: { look: Look }) {
  return (
    <>
      <InlinePortrait look={look} size={48} />
      <svg class="pencil" viewBox="-10 -10 20 20" aria-hidden="true">
        <circle r={9} />
        <path d="M-4,4l.7,-3.2l5,-5l2.5,2.5l-5,5z" />
      </svg>
    </>
  );
}

/** Such as "Fox". It also serves as the name of someone who gave none. */
export function portraitName(portrait: string): string {
  return t(`cast.portrait.${lookOf({ name: "", portrait }).portrait}`);
}
