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
  const { stops, views } = await api.position(record, 0, [0]);
  if (signal.aborted) return;

  const stage = new Stage(root, views[0], signal);
  stage.element.classList.add("narrated");
  for (const stop of stops.slice(Math.min(Number(firstStop) || 0, stops.length - 1))) {
    const { views, legal } = await api.position(record, stop, [0]);
    if (signal.aborted) return;
    history.replaceState(null, "", `#/guide/${game}/${stops.indexOf(stop)}`);
    const frame = { view: views[0], names, status: lessons.get(stop) };
    if (stop === stops[0]) {
      stage.show({ view: views[0], names, status: t("guide") });
      const body = [t(`${game}.guide.aim`), t("guide.offered")].map((words) => html("p", {}, words));
      await stage.ask({ title: t(`${game}.title`), body }, t("continue"));
    }
    if (legal.length) {
      const choice = { choice: `${game} ${stop}`, legal: [steps[stop]], nudge: t("guide.nudge") };
      await new Promise((send) => stage.present({ ...frame, ...choice, send }));
    } else if (frame.status) {
      await new Promise((press) =>
        stage.present({
          ...frame,
          actions: [{ key: "continue", label: t("continue"), press: () => press(null), primary: true }],
        }),
      );
    } else {
      await stage.present(frame);
    }
  }
  await stage.rest();
  stage.result(
    [html("a", { class: "button primary", href: `#/new/${game}` }, t("guide.play"))],
    t(`${game}.guide.done`),
  );
}
