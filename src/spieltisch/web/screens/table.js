/** A live table. The server sends every moment as it happens; they are shown here one by one, at this person's pace. */

import { lobby } from "../company/lobby.js";
import { People } from "../company/people.js";
import { api, isRefusal, NO_SEAT } from "../shared/api.js";
import { forgetSeat, myTable, noteAbout } from "../shared/my-tables.js";
import { follow } from "../shared/socket.js";
import { t } from "../shared/texts.js";
import { Stage } from "../stage/stage.js";
import { showResult } from "./afterwards.js";
import { awaitedHere, OwnDevice, SharedDevice } from "./devices.js";
import { tell } from "./trouble.js";

/** @import { Company, Snapshot } from "../shared/types.js" */

/** Further behind than this, as after a long sleep, the page skips to the present. */
const LONGEST_QUEUE = 40;
/** In seconds. With no more for a move, watching the moves before it would use up too much. */
const SHORT_TIMER = 180;

/** @type {import("../shared/types.js").Screen} */
export async function table(root, [id = ""], signal) {
  const mine = myTable(id);
  try {
    const tokens = mine?.tokens.filter(Boolean) ?? [null];
    const [present] = await Promise.all(tokens.map((token) => api.glance(id, token)));
    if (!present.has_started) await lobby(root, present, signal);
    const started = present.has_started ? present : await api.glance(id);
    if (!signal.aborted) play(root, started, signal);
  } catch (error) {
    if (!isRefusal(error, NO_SEAT)) throw error;
    for (const [seat, token] of mine?.tokens.entries() ?? []) {
      if (token) await api.glance(id, token).catch((refusal) => isRefusal(refusal, NO_SEAT) && forgetSeat(id, seat));
    }
    tell(root, t("people.seatLost"), mine?.invite && `#/join/${id}/${mine.invite}`);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Snapshot} present
 * @param {AbortSignal} signal
 */
function play(root, present, signal) {
  const { id } = present;
  const { tokens = [], shown = present.version } = myTable(id) ?? {};
  const held = tokens.filter((token) => token !== null);
  const stage = new Stage(root, present.view, signal);
  const people = new People(stage, present, tokens);
  const device = new (held.length > 1 ? SharedDevice : OwnDevice)(id, tokens, stage);
  /** @type {Snapshot[]} */
  const queue = [];
  let showing = false;
  let received = -1;
  let latest = present;
  device.showAgain = () => enqueue(latest);

  /** @param {Snapshot} snapshot */
  function enqueue(snapshot) {
    queue.push(snapshot);
    if (!showing) showQueue();
  }

  async function showQueue() {
    showing = true;
    while (queue.length && !signal.aborted) {
      const snapshot = /** @type {Snapshot} */ (queue.splice(0, queue.length > LONGEST_QUEUE ? Infinity : 1).at(-1));
      await device.show(snapshot, !queue.length && snapshot.version >= present.version);
      if (!signal.aborted) noteAbout(id, { shown: snapshot.version, over: snapshot.is_over });
      if (snapshot.is_over) {
        await stage.rest();
        showResult(snapshot, stage);
      }
    }
    showing = false;
  }

  const on = {
    snapshot: (/** @type {Snapshot} */ snapshot) => {
      stage.notice("");
      if (snapshot.version < received) return location.reload(); // the server has restored a backup
      if (snapshot.version === received) return; // a new connection starts with the present, seen or not
      [received, latest] = [snapshot.version, snapshot];
      const awaited = awaitedHere(snapshot, tokens) !== undefined;
      stage.hurries = awaited && snapshot.deadline !== null && Number(snapshot.turn_seconds) <= SHORT_TIMER;
      if (received >= present.version) people.see(snapshot);
      // A tab in the background gets few timers, so the board there is slow to catch up.
      if (document.hidden) stage.entitle(awaited);
      device.onNews();
      enqueue(snapshot);
    },
    company: (/** @type {Company} */ company) => people.meet(company),
    broken: (/** @type {Error} */ error) => {
      people.meet(null);
      stage.notice(error.message);
    },
  };
  // From the last moment shown here, so that no move and no end of a round is missed.
  follow(id, { token: device.token, also: held, since: Math.max(0, shown - 1) }, on, signal);
}
