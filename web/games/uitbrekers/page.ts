/** De Uitbrekers, as the shared page sees it. */

import "./style.css";
import "./art/art.css";
import { hasText } from "../../shared/texts.ts";
import type { GamePage } from "../../table/game.ts";
import { Cover } from "./art/cover.tsx";
import { Bet } from "./bet.ts";
import { Board } from "./board.tsx";
import { coaching } from "./coaching.tsx";
import { guideFor, guides } from "./guide.ts";
import { keypad } from "./keypad.tsx";
import { Outcome } from "./outcome.tsx";
import { beat, feelings, interlude, interludeTitle } from "./pacing.ts";
import { figures } from "./rules.tsx";
import { Turn } from "./turn.ts";
import type { Draft, UitbrekersView } from "./types.ts";
import { colourName } from "./words.ts";

export const page: GamePage<UitbrekersView, Draft> = {
  name: "uitbrekers",
  Cover,
  Board,
  feelings,
  Outcome,
  beat,
  interlude,
  interludeTitle,
  figures,
  guides,
  guideFor,
  coaching,
  keypad,
  pieceName: (spelled) => (hasText(`uitbrekers.colour.${spelled}`) ? colourName(spelled) : spelled),
  prompt(scene, looks) {
    const choice = scene.view.phase === "betting" && scene.legal.length ? new Bet(scene) : new Turn(scene);
    return { status: choice.status(looks), actions: choice.actions() };
  },
  isChance: ({ type }) => type === "roll" || type === "lead",
  choosesInSecret: (view) => view.phase === "betting",
  secrets: (views) => ({
    bets: views.map((view, seat) => view.bets[seat]),
    standing_points: views.map((view, seat) => view.standing_points[seat]),
  }),
};
