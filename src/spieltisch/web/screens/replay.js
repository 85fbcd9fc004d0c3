/** Steps through a finished table or an opened file, as one seat saw it or with everything open. */

import { Review } from "../coach/review.js";
import { api, Refused, UNKNOWN, wordsFor } from "../shared/api.js";
import { html, range, select } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { Stage } from "../stage/stage.js";

/** @import { GameRecord, Screen, View } from "../shared/types.js" */

const FILE = "file";
const OPEN = "open";

/** @param {File} file */
export async function replayFile(file) {
  remember("record", await api.checkRecord(file));
  location.hash = `#/replay/${FILE}`;
}

/** @type {Screen} */
export const replay = (root, path, signal) => lookBack("replay", root, path, signal);

/** @type {Screen} A replay with the coach beside it. */
export const review = (root, path, signal) => lookBack("review", root, path, signal);

/**
 * @param {"replay" | "review"} route
 * @param {HTMLElement} root
 * @param {string[]} path
 * @param {AbortSignal} signal
 */
async function lookBack(route, root, [source = "", firstStop, firstEyes], signal) {
  /** @type {GameRecord | null} */
  const record = source === FILE ? recall("record", null) : await api.record(source);
  if (!record) throw new Refused(UNKNOWN);
  const { stops } = await api.position(record, 0, []);
  if (signal.aborted) return;

  const names = record.players;
  const last = stops.length - 1;
  let eyes = names[Number(firstEyes)] === undefined ? OPEN : firstEyes;
  let requests = 0;
  let shownStop = -1;
  /** Whether the end of a round stands in place of the shown stop. */
  let holding = false;
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": t("replay.position"),
    oninput: () => show(),
  });
  const step = (/** @type {number} */ by) => {
    if (!holding || by < 0) slider.valueAsNumber += by;
    show();
  };
  const lookThrough = (/** @type {string} */ chosen) => {
    eyes = chosen;
    if (eyes !== OPEN) coach?.study(Number(eyes));
    show();
  };
  /** @type {[string, string][]} */
  const seats = names.map((name, seat) => [String(seat), t("replay.as", { name })]);
  const whose = select([[OPEN, t("replay.open")], ...seats], eyes, lookThrough, { "aria-label": t("replay.eyes") });
  const controls = html(
    "div",
    { class: "actions replay-controls" },
    iconButton("previous", t("replay.previous"), () => step(-1)),
    slider,
    iconButton("next", t("replay.next"), () => step(1)),
    whose,
  );
  const stage = new Stage(root, record, signal, controls);
  stage.element.classList.add("narrated");
  /** @type {(steps: number, seat?: number) => void} */
  const goTo = (steps, seat) => {
    slider.valueAsNumber = stops.findLastIndex((stop) => stop <= steps);
    if (seat !== undefined) eyes = whose.value = String(seat);
    shownStop = -Infinity; // a jump is no step over the end of a round
    show();
  };
  const coach = route === "review" ? new Review(stage, record, goTo) : null;
  const toReview = () => location.assign(`#/review/${source}/${slider.value}/${eyes}`);
  if (!coach) stage.tools.append(iconButton("review", t("review"), toReview));
  coach?.study(Number(eyes) || 0);

  const show = async () => {
    const [request, stop] = [++requests, slider.valueAsNumber];
    try {
      const { views, news } = await api.position(
        record,
        stops[stop],
        eyes === OPEN ? range(names.length) : [Number(eyes)],
      );
      if (request !== requests || signal.aborted) return;
      const view = eyes === OPEN ? { ...together(views), ...stage.game.secrets(views) } : views[0];
      const place = t("replay.place", { stop, last });
      const lines = stage.log.tell(view.history.slice(news), names, view);
      const interlude = stop === shownStop + 1 ? stage.interludeBefore({ view, names }) : null;
      const released = holding && stop === shownStop;
      [shownStop, holding] = [stop, Boolean(interlude)];

      stage.show({
        view: interlude?.view ?? view,
        names,
        status: `${place} ${coach?.remarkAt(stops[stop]) ?? (released ? lines.at(-1) : lines[0]) ?? ""}`,
      });
      if (interlude) stage.sheet.lay(interlude.panel, []);
      if (view.is_over) stage.result([]);
      coach?.pointAt(stops[stop]);
      slider.setAttribute("aria-valuetext", place);
      history.replaceState(null, "", `#/${route}/${source}/${stop}/${eyes}`);
    } catch (error) {
      stage.hint(wordsFor(error));
    }
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key, target }) => {
    const taken = target instanceof Element && target.closest("input, select, dialog");
    if (!taken && (key === "ArrowLeft" || key === "ArrowRight")) step(key === "ArrowLeft" ? -1 : 1);
  };
  addEventListener("keydown", onkeydown, { signal });
  slider.valueAsNumber = Number(firstStop) || 0;
  await show();
}

/**
 * A spectator's view, with each event as the seat saw it that saw most.
 * @param {View[]} views
 * @returns {View}
 */
function together(views) {
  const history = views[0].history.map(
    (event, index) => views.map((view) => view.history[index]).find(({ step }) => step) ?? event,
  );
  return { ...views[0], seat: null, history };
}
