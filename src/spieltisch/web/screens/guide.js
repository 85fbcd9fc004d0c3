/** A guided game: a script of steps on the real rules. The learner sits in seat 0, and is offered only the script's step. */

import { GAMES } from "../games.js";
import { api, Refused } from "../shared/api.js";
import { html, range } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { Stage } from "../stage/stage.js";

/** @type {import("../shared/types.js").Screen} */
export async function guide(root, [game = "", firstStop], signal) {
  if (!Object.hasOwn(GAMES, game)) throw new Refused(404);
  const { options, script } = GAMES[game].guide;
  /** @type {string[]} */
  const steps = [];
  /** @type {Map<number, string>} */
  const lessons = new Map();
  for (const entry of script) {
    if (typeof entry === "string") steps.push(entry);
    else lessons.set(steps.length, t(`${game}.guide.${entry.lesson}`));
  }
  const names = range(options.players).map((seat) => (seat ? t("guide.bot", { number: seat }) : t("guide.learner")));
  const record = { format: 1, game, options, players: names, steps };
  const { stops } = await api.position(record, 0, []);
  if (signal.aborted) return;

  const stage = new Stage(root, game, signal);
  stage.element.classList.add("guided");
  for (const stop of stops.slice(Math.min(Number(firstStop) || 0, stops.length - 1))) {
    const { views, legal } = await api.position(record, stop, [0]);
    if (signal.aborted) return;
    history.replaceState(null, "", `#/guide/${game}/${stops.indexOf(stop)}`);
    const frame = { view: views[0], names };
    const lesson = lessons.get(stop);
    if (legal.length) {
      const nudge = t("guide.nudge");
      await new Promise((send) => stage.present({ ...frame, legal: [steps[stop]], send, lesson, nudge }));
    } else {
      await stage.present(frame);
      await stage.rest();
      if (lesson) await stage.ask({ title: t("guide"), body: [html("p", {}, lesson)] }, t("continue"));
    }
  }
  stage.result([html("a", { class: "button primary", href: `#/new/${game}` }, t("guide.play"))], t("guide.done"));
}
