/** Putting the convicts into boats. A berth takes only those whom some legal bet has there. */

import { svg } from "../shared/dom.js";
import { at, control, TOUCH } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { COLOURS, colourName, convict } from "./art.js";
import { BOAT_OF_BERTH } from "./layout.js";

/** @import { Action } from "../shared/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { UitbrekersScene } from "./types.js" */

const RADIUS = 19;

/**
 * @param {UitbrekersScene} scene
 * @param {Layout} layout
 */
export function drawBetting({ view, legal, draft, revise, send, explain, motion }, layout) {
  const berths = draft.berths ?? BOAT_OF_BERTH.map(() => null);
  const open = draft.berth ?? berths.indexOf(null);
  const bets = legal.map((step) => ({
    step,
    boats: step.split("/").map((boat) => boat.split(" ").filter((word) => COLOURS.includes(word))),
  }));
  /** @param {(string | null)[]} placed */
  const betsWith = (placed) =>
    bets.filter(({ boats }) =>
      placed.every((colour, berth) => !colour || boats[BOAT_OF_BERTH[berth]].includes(colour)),
    );

  const convicts = COLOURS.map((colour, cell) => {
    const berth = berths.indexOf(colour);
    const boarded = berth >= 0;
    const placed = boarded ? berths.with(berth, null) : berths.with(open, colour);
    const blocked = !betsWith(placed).length;
    const press = () => (blocked ? explain("") : revise({ berths: placed, berth: boarded ? berth : undefined }));
    const label = t(boarded ? "uitbrekers.bet.takeOut" : "uitbrekers.bet.putIn", {
      colour: colourName(colour),
      boat: BOAT_OF_BERTH[boarded ? berth : open] + 1,
    });
    const piece = control(
      { key: `convict-${colour}`, label, press, blocked, next: !boarded && !blocked },
      TOUCH,
      TOUCH,
      convict(colour, RADIUS),
    );
    return motion.place(colour, boarded ? layout.berths[berth] : layout.cells[cell], piece);
  });
  const empty = layout.berths.flatMap((spot, berth) => {
    if (berths[berth]) return [];
    const how = {
      key: `berth-${berth}`,
      label: t("uitbrekers.bet.berth", { boat: BOAT_OF_BERTH[berth] + 1 }),
      chosen: berth === open,
      press: () => revise({ berths, berth }),
    };
    return at(
      spot,
      control(how, TOUCH, TOUCH, svg("circle", { r: RADIUS - 2, class: berth === open ? "berth open" : "berth" })),
    );
  });

  const fitting = betsWith(berths);
  const fillAtRandom = () => {
    const rest = fitting[Math.floor(Math.random() * fitting.length)].boats.map((crew) =>
      crew.filter((colour) => !berths.includes(colour)),
    );
    revise({ berths: berths.map((colour, berth) => colour ?? rest[BOAT_OF_BERTH[berth]].pop() ?? null) });
  };
  /** @type {Action[]} */
  const actions = [
    open < 0
      ? { key: "clear", label: t("uitbrekers.bet.clear"), press: () => revise({}) }
      : { key: "fill", label: t("uitbrekers.bet.fill"), press: fillAtRandom },
    {
      key: "bet",
      label: t("uitbrekers.bet.place"),
      press: () => send(fitting[0].step),
      primary: true,
      disabled: open >= 0,
    },
  ];
  const boat = BOAT_OF_BERTH[open];
  const status =
    open < 0
      ? t("uitbrekers.status.betReady")
      : t("uitbrekers.status.bet", { boat: boat + 1, count: view.options.boat_values[boat] });
  return { pieces: [...convicts, ...empty], status, actions };
}
