// A boardgame.io server with its default settings. `node server.js FOLDER` keeps the games in files, and without a
// folder they stay in memory. Its game is a simpler Help!: the same deck, four hidden hands and a rising row.
// The file store is node-persist 3.1.0. Later versions queue their writes, which can stall a table for a second.

const { INVALID_MOVE, TurnOrder } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [HAND_SIZE, ROW_LENGTH] = [4, 6];
/** It stands for all the special cards, and clears the row. */
const ZAP = 0;
const DECK = Array.from({ length: 12 }, (_, card) => Array(card === ZAP ? 28 : card + 1).fill(card)).flat();

const fits = (card, row) => card === ZAP || card > (row.at(-1) ?? 0);

function dealt(random, scores) {
  const pile = random.Shuffle(DECK);
  return { hands: scores.map(() => pile.splice(0, HAND_SIZE)), pile, row: [], discards: [], scores };
}

function play({ G, playerID, random }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !fits(card, G.row)) return INVALID_MOVE;
  G.row.push(...hand.splice(hand.indexOf(card), 1));
  if (card === ZAP || G.row.length === ROW_LENGTH) G.discards.push(...G.row.splice(0));
  if (!G.pile.length) G.pile = random.Shuffle(G.discards.splice(0));
  hand.push(G.pile.pop());
}

/** Whoever cannot play ends the round, and the others score. */
function help({ G, playerID, random }) {
  if (G.hands[playerID].some((card) => fits(card, G.row))) return INVALID_MOVE;
  const scores = G.scores.map((score, seat) => score + Number(seat !== Number(playerID)));
  return dealt(random, scores);
}

function playerView({ G: { hands, pile, ...open }, playerID }) {
  const hand = hands[playerID] ?? [];
  const playable = hand.filter((card) => fits(card, open.row));
  return { ...open, hand, playable, handSizes: hands.map((each) => each.length), pileSize: pile.length };
}

const cards = {
  name: "cards",
  setup: ({ ctx, random }) => dealt(random, Array(ctx.numPlayers).fill(0)),
  moves: { play: { move: play, client: false }, help: { move: help, client: false } },
  turn: { order: TurnOrder.DEFAULT, minMoves: 1, maxMoves: 1 },
  playerView,
};

const [dir] = process.argv.slice(2);
Server({ games: [cards], origins: [Origins.LOCALHOST], db: dir ? new FlatFile({ dir }) : undefined })
  .run(0)
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
