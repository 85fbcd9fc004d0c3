/** The tray: the dice to take, the dice rolled, or the convicts that the white die can pull back. */

import { svg } from "../shared/dom.js";
import { at, box, control, described, fitted, spread, TOUCH } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { COLOURS, colourName, convict, die, WHITE } from "./art.js";
import { whereIs } from "./discs.js";

/** @import { Layout } from "./layout.js" */
/** @import { Turn } from "./turn.js" */
/** @import { Move, UitbrekersScene, UitbrekersView } from "./types.js" */

const DIE = 36;

/**
 * @param {UitbrekersScene} scene
 * @param {Layout} layout
 * @param {Turn} turn
 */
export function drawTray(scene, { tray, height }, turn) {
  const items = turn.takes.length
    ? diceToTake(turn)
    : turn.pulling
      ? discsToPull(scene, turn)
      : diceRolled(scene, turn);
  const pitch = Math.min(turn.takes.length ? 54 : 62, tray.width / items.length);
  const y = (tray.top + height) / 2;
  return svg(
    "g",
    { role: "group", "aria-label": t("uitbrekers.dice") },
    svg("rect", {
      class: "tray",
      x: -12,
      y: tray.top,
      width: tray.width + (scene.size.tall ? 24 : 12),
      height: height - tray.top + 12,
      rx: 12,
    }),
    items.map((item, index) => at({ x: spread(index, items.length, pitch, tray.width / 2), y }, item)),
    betOwner(scene, y),
    !items.length && at({ x: tray.width / 2, y }, fitted(caption(scene.view), 13, tray.width - 16, { class: "light" })),
  );
}

/**
 * With everything open, the bet under the boats changes with the player, so it needs a name.
 * @param {UitbrekersScene} scene
 * @param {number} y
 */
function betOwner({ view, names }, y) {
  if (view.seat !== null || view.player === null || !view.bets[view.player]) return null;
  const lines = [t("uitbrekers.bet.of"), names[view.player]];
  return at(
    { x: 32, y },
    lines.map((words, line) => fitted(words, 11, 56, { class: "light", y: line * 14 - 7 })),
  );
}

/** @param {UitbrekersView} view */
function caption({ race, options, phase, seat }) {
  const of = options.races > 1 ? t("uitbrekers.raceOf", { number: race, races: options.races }) : "";
  return [of, phase === "betting" && seat !== null && t("uitbrekers.bet.secret")].filter(Boolean).join(" · ");
}

/** @param {Turn} turn */
function diceToTake(turn) {
  return [...COLOURS, WHITE].map((colour) => {
    const [touch, chosen] = [turn.die(colour), turn.picked.includes(colour)];
    const how = {
      key: `die-${colour}`,
      label: t("uitbrekers.die", { colour: colourName(colour) }),
      chosen,
      next: !touch.blocked,
      ...touch,
    };
    const drawing = svg(
      "g",
      { class: touch.blocked && "idle" },
      chosen && box(DIE + 7, DIE + 8, 11, { class: "picked" }),
      die(colour, chosen ? DIE - 2 : DIE),
    );
    return control(how, TOUCH, TOUCH, at({ x: 0, y: chosen ? -5 : 0 }, drawing));
  });
}

/**
 * @param {UitbrekersScene} scene
 * @param {Turn} turn
 */
function diceRolled({ view, legal, events, motion }, turn) {
  const fresh = events.some(({ type }) => type === "roll");
  return view.dice.map(({ die: colour, pips, played }, index) => {
    const touch = turn.die(colour);
    const drawing = svg(
      "g",
      { class: (played || (legal.length > 0 && touch.blocked)) && "idle" },
      die(colour, DIE + 2, pips),
    );
    if (fresh)
      motion.play(
        drawing,
        [
          { rotate: "-400deg", translate: "-70px -60px", opacity: 0, easing: "ease-out" },
          { rotate: "0deg", translate: "0 0", opacity: 1 },
        ],
        480,
        index * 70,
      );
    const move = turn.forward.find(({ disc }) => disc === colour);
    const label = [
      t("uitbrekers.dieShows", { colour: colourName(colour), pips: pips ?? "?" }),
      played && t("uitbrekers.played"),
      move && moveInWords(view, move),
    ]
      .filter(Boolean)
      .join(". ");
    if (!legal.length) return described(label, drawing);
    return spotlit(
      move,
      control({ key: `die-${colour}`, label, next: !touch.blocked, ...touch }, TOUCH + 8, TOUCH, drawing),
    );
  });
}

/**
 * @param {UitbrekersScene} scene
 * @param {Turn} turn
 */
function discsToPull({ view, send }, turn) {
  const white = svg(
    "g",
    { "aria-hidden": "true" },
    die(WHITE, DIE - 6, view.dice.find(({ die }) => die === WHITE)?.pips),
  );
  const discs = turn.backward.map((move) => {
    const how = { key: `pull-${move.disc}`, label: moveInWords(view, move), press: () => send(move.step), next: true };
    return spotlit(move, control(how, TOUCH, TOUCH, convict(move.disc, 19)));
  });
  return [white, ...discs];
}

/**
 * @param {UitbrekersView} view
 * @param {Move} move
 */
function moveInWords(view, { disc, to, boat }) {
  const covers = view.path.find(({ field }) => field === to)?.discs.at(-1);
  const where = boat ? "boat" : !to ? "cell" : covers ? "onto" : "field";
  return `${whereIs(view, disc)}: ${t(`uitbrekers.lands.${where}`, { boat: boat ?? 0, field: to, covers: covers && colourName(covers) })}`;
}

/**
 * While the pointer or the focus is on a move's button, its landing stands out.
 * @param {Move | undefined} move
 * @param {SVGElement} drawing
 */
function spotlit(move, drawing) {
  const button = drawing.querySelector(".control");
  if (!move || !button) return drawing;
  const light = () => {
    const lit = button.matches(":hover, body:not(.pointing) :focus");
    for (const part of document.querySelectorAll(`[data-landing="${move.step}"]`)) part.classList.toggle("lit", lit);
  };
  for (const type of ["pointerenter", "pointerleave", "focus", "blur"]) button.addEventListener(type, light);
  return drawing;
}
