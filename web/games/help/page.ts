/** Help!, as the shared page sees it. */

import "./style.css";
import type { GamePage } from "../../table/game.ts";
import { Cover } from "./art/cover.tsx";
import { Board } from "./board.tsx";
import { Choices } from "./choices.ts";
import { coaching } from "./coaching.ts";
import { guideFor, guides } from "./guide.ts";
import { keypad } from "./keypad.tsx";
import { Outcome } from "./outcome.tsx";
import { beat, feelings, interlude, interludeTitle } from "./pacing.ts";
import { figures } from "./rules.tsx";
import type { Draft, HelpView } from "./types.ts";
import { cardName } from "./words.ts";

export const page: GamePage<HelpView, Draft> = {
  name: "help",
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
  pieceName: cardName,
  prompt(scene) {
    const choices = new Choices(scene);
    return { status: choices.status(), actions: choices.actions() };
  },
  isChance: ({ type }) => ["deal", "draw", "lead"].includes(type),
  choosesInSecret: ({ phase, handed }) => phase !== "playing" || handed === "switch",
  secrets: (views) => ({ hands: views.map((view, seat) => view.hands[seat]) }),
};
