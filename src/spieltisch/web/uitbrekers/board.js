/** The table of De Uitbrekers. */

import { svg } from "../shared/dom.js";
import { at, box, described, fitted, spread, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { token } from "./art.js";
import { drawBetting } from "./betting.js";
import { drawDiscs, drawLandings } from "./discs.js";
import { drawIsland } from "./island.js";
import { layOut } from "./layout.js";
import { betInWords } from "./story.js";
import { drawTray } from "./tray.js";
import { Turn } from "./turn.js";

/** @import { Layout } from "./layout.js" */
/** @import { UitbrekersScene, UitbrekersView } from "./types.js" */

/** @param {UitbrekersScene} scene */
export function draw(scene) {
  const { view, legal } = scene;
  const layout = layOut(scene.size, view);
  const turn = new Turn(scene);
  const summary = t("uitbrekers.island", {
    fields: view.options.path_length,
    values: view.options.boat_values.join(", "),
  });
  const ground = [
    described(summary, svg("g", {}, drawIsland(layout, view.options.boat_values))),
    ...seats(scene, layout),
  ];
  if (view.phase === "betting" && legal.length) {
    const { pieces, status, actions } = drawBetting(scene, layout);
    return { board: [...ground, drawTray(scene, layout, turn), ...pieces], status, actions };
  }
  const { trails, ghosts } = drawLandings(scene, layout, turn.offered);
  const board = [
    ...ground,
    ...shownBet(view, layout),
    ...trails,
    ...drawDiscs(scene, layout, turn),
    ...ghosts,
    drawTray(scene, layout, turn),
  ];
  return { board, status: turn.status(), actions: turn.actions() };
}

/**
 * @param {UitbrekersScene} scene
 * @param {Layout} layout
 */
function seats({ view, names }, { seats: spots, seatWidth }) {
  const scored = view.options.races > 1 || view.is_over;
  return spots.map((spot, seat) => {
    const betting = view.phase === "betting";
    const acting = betting ? !view.has_bet[seat] : view.player === seat || view.winners.includes(seat);
    const note = scored ? String(view.scores[seat]) : "";
    const name = fitted(`${betting && view.has_bet[seat] ? "✓ " : ""}${names[seat]}`, 12.5, seatWidth - 6, {
      y: note ? -7 : 0,
    });
    const plate = svg(
      "g",
      { class: acting ? "plate acting" : "plate" },
      box(seatWidth, 32, 9, {}),
      name,
      note && text(note, 12, { y: 8 }),
    );
    return described(`${names[seat]}, ${t("points", { count: view.scores[seat] })}`, at(spot, plate));
  });
}

/**
 * Under each boat, whom you bet on; with everything open, whom the player in turn did.
 * @param {UitbrekersView} view
 * @param {Layout} layout
 */
function shownBet(view, { boats }) {
  const owner = view.seat ?? view.player;
  const bet = owner === null ? null : view.bets[owner];
  if (!bet) return [];
  const slips = bet.map((crew, boat) => {
    const tokens = crew.map((disc, index) => {
      const boarded = view.boats.findIndex((aboard) => aboard.includes(disc));
      const lost = boarded !== boat && (boarded >= 0 || view.boats[boat].length === crew.length);
      const ring = boarded === boat && svg("circle", { class: "hit", r: 10.5 });
      const stroke = lost && svg("path", { class: "miss", d: "M-8 8 8-8" });
      return at(
        { x: spread(index, crew.length, 22, 0), y: 0 },
        ring,
        svg("g", { class: lost && "idle" }, token(disc, 8.5)),
        stroke,
      );
    });
    return at({ x: boats[boat].x, y: boats[boat].y + 47 }, box(crew.length * 22 + 6, 24, 7, { class: "slip" }), tokens);
  });
  return [described(t("uitbrekers.bet.shown", { bet: betInWords(bet) }), svg("g", { "data-key": "my-bet" }, slips))];
}
