/** All that a game needs lies under one thumb: the keys, and under them undo, the latest entry and the hint. */

import { useState } from "preact/hooks";
import type { CompanionGame } from "../../features/records/companion-games.ts";
import { Button, classes, IconButton, Select } from "../../shared/controls.tsx";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Key, type Keypad, LEAD, type Pad } from "../../table/keypad.tsx";
import { Name } from "../../table/name.tsx";
import { isLead } from "./reading.ts";
import { SnagPanel } from "./snag.tsx";
import type { Following } from "./use-following.ts";
import { entryInWords, keyInWords, keysInWords } from "./words.ts";

const KEYS_ECHOED = 3;

interface ControlsProps {
  keypad: Keypad;
  saved: CompanionGame;
  following: Following;
  advised: string[];
  askCoach?: () => unknown;
  openEntries: () => void;
}

export function Controls({ keypad, saved, following, advised, askCoach, openEntries }: ControlsProps) {
  const { wanted, unread, snag, isCollecting, isPutOff, cancel } = following;
  const { players: names, correction } = saved;
  const [chosen, turnTo] = useState<string | null>(null);
  if (chosen && !isCollecting) turnTo(null);
  const guessed = guess(keypad, saved, unread);
  const panel = wanted?.legal.length ? panelFor(keypad, wanted.legal) : (chosen ?? guessed.panel);

  const isPossible = (key: string) => !following.objectionTo(key);
  const pad: Pad = {
    wanted,
    typed: wanted ? unread : guessed.typed,
    isPossible,
    isAdvised: (key) => advised.includes(key) && isPossible(key),
    label: (key) => keyInWords(keypad, key, names),
    press(key) {
      following.press(key);
      turnTo(null);
    },
    turnTo: isCollecting ? turnTo : undefined,
  };
  const undo = () => {
    following.undo();
    turnTo(null);
  };
  const Panel = keypad.panels[panel];
  const isSnagged = snag && !isPutOff;
  const titles = Object.keys(keypad.panels).map((name) => [name, t(`${saved.game}.panel.${name}`)] as const);
  return (
    <>
      <div class="pad-place">
        <div class="pad" role="group" aria-label={t("companion.keys")} data-checking={wanted || snag ? undefined : ""}>
          {isSnagged ? (
            <SnagPanel keypad={keypad} saved={saved} following={following} snag={snag} />
          ) : Panel ? (
            <Panel pad={pad} />
          ) : (
            <Leaders pad={pad} names={names} />
          )}
          {isCollecting && (
            <div class="collected">
              <span role="status">{keysInWords(keypad, unread.slice(-KEYS_ECHOED), names)}</span>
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
          press={undo}
          disabled={!correction && !saved.uncorrected && saved.entries.length + saved.keys.length === 0}
        />
        {isPutOff ? (
          <Button name="mend" label={t("companion.mend")} press={() => following.putOff(false)} />
        ) : correction ? (
          <Button name="cancel" label={t("leave.cancel")} press={() => cancel?.()} disabled={!cancel} />
        ) : (
          <Latest keypad={keypad} saved={saved} waiting={isCollecting ? unread.length : 0} press={openEntries} />
        )}
        {keypad.Finish && !isSnagged && <keypad.Finish pad={pad} panel={panel} />}
        {askCoach && <IconButton name="hint" label={t("coach.hint")} press={askCoach} />}
      </div>
    </>
  );
}

function panelFor(keypad: Keypad, steps: string[]): string {
  return steps.some(isLead) ? LEAD : keypad.panelFor(steps);
}

/** Stands in for the server's answer. A correction needs the keys that made the entry at its place. */
function guess(keypad: Keypad, { entries, correction }: CompanionGame, unread: string[]) {
  const there = correction && entries[correction.place];
  if (there && !unread.length) return { panel: panelFor(keypad, there), typed: [] };
  return keypad.guess(unread.length ? unread : (last(entries) ?? []));
}

function Leaders({ pad, names }: { pad: Pad; names: string[] }) {
  return (
    <div class={classes("keys", "leaders", { pairs: names.length === 2 || names.length === 4 })}>
      {names.map((_, seat) => (
        <Key key={seat} pad={pad} name={`lead ${seat}`} isWorded>
          <Name names={names} seat={seat} />
        </Key>
      ))}
    </div>
  );
}

interface LatestProps extends Pick<ControlsProps, "keypad" | "saved"> {
  /** How many keys have been collected since the latest entry. */
  waiting: number;
  press: () => void;
}

/** Shows that a touch has counted, and leads to all the entries. */
function Latest({ keypad, saved, waiting, press }: LatestProps) {
  const entry = last(saved.entries);
  const words = waiting
    ? t("companion.waiting", { count: waiting })
    : entry && entryInWords(keypad, entry, saved.players);
  return (
    <button type="button" class="latest" data-key="entries" disabled={!words} onClick={press}>
      <strong>{t("companion.correct")}</strong>
      {words && <span class="soft">{words}</span>}
    </button>
  );
}
