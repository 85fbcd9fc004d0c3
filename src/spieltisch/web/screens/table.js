/** A live table. The server sends every moment as it happens; they are shown here one by one, at this person's pace. */

import { api, follow } from "../shared/api.js";
import { button, html } from "../shared/dom.js";
import { myTables, noteAbout, openTable } from "../shared/my-tables.js";
import { t } from "../shared/texts.js";
import { Stage } from "../stage/stage.js";
import { OwnDevice, SharedDevice } from "./devices.js";
import { wordsFor } from "./trouble.js";

/** @import { Snapshot } from "../shared/types.js" */

/** Further behind than this, as after a long sleep, the page skips to the present. */
const LONGEST_QUEUE = 40;

/** @type {import("../shared/types.js").Screen} */
export async function table(root, [id = ""], signal) {
  const present = await api.look(id);
  if (signal.aborted) return;
  const { tokens = [], shown = present.version } = myTables().find((known) => known.id === id) ?? {};
  const stage = new Stage(root, present.view, signal);
  const device = new (tokens.filter(Boolean).length > 1 ? SharedDevice : OwnDevice)(id, tokens, stage);
  /** @type {Snapshot[]} */
  const queue = [];
  let showing = false;
  let received = -1;

  async function showQueue() {
    showing = true;
    while (queue.length && !signal.aborted) {
      const snapshot = /** @type {Snapshot} */ (queue.splice(0, queue.length > LONGEST_QUEUE ? Infinity : 1).at(-1));
      await device.show(snapshot, !queue.length && snapshot.version >= present.version);
      if (!signal.aborted) noteAbout(id, { shown: snapshot.version, over: snapshot.is_over });
      if (snapshot.is_over) {
        await stage.rest();
        stage.result(onward(id, snapshot, tokens.length > 0, stage));
      }
    }
    showing = false;
  }

  const on = {
    snapshot: (/** @type {Snapshot} */ snapshot) => {
      stage.notice("");
      if (snapshot.version <= received) return; // a new connection starts with the present, seen or not
      received = snapshot.version;
      queue.push(snapshot);
      if (!showing) showQueue();
    },
    broken: (/** @type {Error} */ error) => stage.notice(error.message),
  };
  // From the last moment shown here, so that no bot's move and no end of a round is missed.
  follow(id, { token: device.token, since: Math.max(0, shown - 1) }, on, signal);
}

/**
 * @param {string} id
 * @param {Snapshot} snapshot
 * @param {boolean} seated
 * @param {Stage} stage
 */
function onward(id, { game, view, seats }, seated, stage) {
  const plan = { game, options: view.options, seats: seats.map(({ name, bot }) => (bot ? { bot } : { name })) };
  const press = async () => {
    again.disabled = true;
    await openTable(plan).catch((error) => {
      stage.hint(wordsFor(error));
      again.disabled = false;
    });
  };
  const again = button({ key: "again", label: t("result.again"), press, primary: true });
  return [
    ...(seated ? [again] : []),
    html("a", { class: "button", href: `#/replay/${id}` }, t("replay")),
    html("a", { class: "button", href: api.recordAddress(id), download: true }, t("result.download")),
  ];
}
