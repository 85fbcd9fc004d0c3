/** All that a game needs lies under one thumb: the keys, and under them undo, the latest entry and the hint. */

import { useState } from "preact/hooks";
import type { CompanionGame } from "../../features/records/companion-games.ts";
import { faultInWords } from "../../features/records/refusals.ts";
import { Button, IconButton, Select, Sentences } from "../../shared/controls.tsx";
import { last, present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Key, type Keypad, type Pad } from "../../table/keypad.tsx";
import { Name } from "../../table/name.tsx";
import { Remedies } from "./entries.tsx";
import { isLead } from "./notes.ts";
import type { Following, Snag } from "./use-following.ts";
import { entryInWords, keyInWords, keysInWords } from "./words.ts";

const LEAD = "lead";
const KEYS_ECHOED = 3;

interface ControlsProps {
  keypad: Keypad;
  saved: CompanionGame;
  following: Following;
  advised: string[];
  askCoach?: () => unknown;
  openEntries: () => void;
}

export function Controls(props: ControlsProps) {
  const { keypad, saved, following, advised, askCoach, openEntries } = props;
  const { wanted, snag, isCollecting, isPutOff, correction } = following;
  const names = saved.players;
  const [kept, turnTo] = useState(Object.keys(keypad.panels)[0]);
  const panel = !wanted?.legal.length ? kept : wanted.legal.some(isLead) ? LEAD : keypad.panelFor(wanted.legal);
  if (panel !== kept) turnTo(panel);

  const pad: Pad = {
    ...following,
    isAdvised: (key) => advised.includes(key) && following.isPossible(key),
    label: (key) => keyInWords(keypad, key, names),
    press(key) {
      following.press(key);
      if (isCollecting && isLead(key)) turnTo(Object.keys(keypad.panels)[0]);
    },
    turnTo: isCollecting ? turnTo : undefined,
  };
  const Panel = keypad.panels[panel];
  const isSnagged = snag && !isPutOff;
  const titles = Object.keys(keypad.panels).map((name) => [name, t(`${saved.game}.panel.${name}`)] as const);
  return (
    <>
      <div class="pad-place">
        <div class="pad" role="group" aria-label={t("companion.keys")} data-checking={wanted || snag ? undefined : ""}>
          {isSnagged ? (
            <SnagPanel {...props} snag={snag} />
          ) : Panel ? (
            <Panel pad={pad} />
          ) : (
            <Leaders pad={pad} names={names} />
          )}
          {isCollecting && (
            <div class="collected">
              <span role="status">{keysInWords(keypad, saved.keys.slice(-KEYS_ECHOED), names)}</span>
              <Select
                data-key="panel"
                aria-label={t("companion.keys")}
                choices={[...titles, [LEAD, t("companion.panel.lead")]]}
                chosen={panel}
                choose={turnTo}
              />
            </div>
          )}
        </div>
      </div>
      <div class="actions">
        <IconButton
          name="takeback"
          label={t(saved.uncorrected && !correction ? "companion.uncorrect" : "companion.undo")}
          press={following.undo}
          disabled={!correction && !saved.uncorrected && saved.entries.length + saved.keys.length === 0}
        />
        {correction ? (
          <Button name="cancel" label={t("leave.cancel")} press={() => following.correct(null)} />
        ) : isPutOff ? (
          <Button name="mend" label={t("companion.mend")} press={() => following.putOff(false)} />
        ) : (
          <Latest keypad={keypad} saved={saved} press={openEntries} />
        )}
        {keypad.Finish && !isSnagged && <keypad.Finish pad={pad} panel={panel} />}
        {askCoach && <IconButton name="hint" label={t("coach.hint")} press={askCoach} />}
      </div>
    </>
  );
}

function Leaders({ pad, names }: { pad: Pad; names: string[] }) {
  return (
    <div class="keys leaders">
      {names.map((_, seat) => (
        <Key key={seat} pad={pad} name={`lead ${seat}`} isWorded>
          <Name names={names} seat={seat} />
        </Key>
      ))}
    </div>
  );
}

/** Shows that a touch has counted, and leads to all the entries. */
function Latest({ keypad, saved, press }: Pick<ControlsProps, "keypad" | "saved"> & { press: () => void }) {
  const entry = last(saved.entries);
  return (
    <button type="button" class="latest" data-key="entries" disabled={!entry} onClick={press}>
      <strong>{t("companion.correct")}</strong>
      {entry && <span class="soft">{entryInWords(keypad, entry, saved.players)}</span>}
    </button>
  );
}

function SnagPanel({ keypad, saved, following, snag }: ControlsProps & { snag: Snag }) {
  const { entries, keys, players: names } = saved;
  const words = snag.keys
    ? keysInWords(keypad, keys.slice(0, snag.keys), names)
    : entryInWords(keypad, entries[snag.place], names);
  return (
    <div class="snag">
      <p role="alert">
        <strong>{t("companion.snag.entry", { entry: words })}</strong>{" "}
        <Sentences of={present([snag.refusal && faultInWords(snag.refusal)])} />
      </p>
      <Remedies gap={snag} following={following}>
        <Button name="later" label={t("companion.later")} press={() => following.putOff(true)} />
      </Remedies>
    </div>
  );
}
