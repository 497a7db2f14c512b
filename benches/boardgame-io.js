// Random play on a headless boardgame.io client, with its default log and undo.
// The game has 4 seats, 40 places, 60 pieces, 100 cards and secret hands, and lasts 200 moves.
// Its rules cost almost nothing, so the figure is the engine's own overhead at this size.

process.env.NODE_ENV ??= "production";
const { Client } = require("boardgame.io/client");

const PLACES = 40;
const range = (length) => Array.from({ length }, (_, nth) => nth);
const neighbours = (place) => [1, 7, PLACES - 7, PLACES - 1].map((step) => (place + step) % PLACES);

const game = {
  name: "bench",
  seed: 1,
  setup({ random }) {
    const deck = random.Shuffle(range(100).map((id) => ({ id, power: 1 + (id % 3) })));
    const hands = range(4).map(() => deck.splice(0, 5));
    const pieces = range(60).map((id) => ({ id, owner: id % 4, at: id % PLACES, wounds: 0 }));
    return { pieces, deck, hands, discard: [], stepped: false };
  },
  turn: { minMoves: 2, maxMoves: 2 },
  moves: {
    step({ G }, piece, to) {
      G.pieces[piece].at = to;
      G.stepped = true;
    },
    play({ G, playerID, random }, index) {
      const hand = G.hands[playerID];
      const [card] = hand.splice(index, 1);
      G.pieces[random.Die(60) - 1].wounds += card.power;
      G.discard.push(card);
      if (G.deck.length === 0) G.deck = random.Shuffle(G.discard.splice(0));
      hand.push(G.deck.pop());
      G.stepped = false;
    },
  },
  playerView: ({ G, ctx, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (seat === Number(playerID ?? ctx.currentPlayer) ? hand : hand.length)),
  }),
  endIf: ({ ctx }) => (ctx.turn > 100 ? { draw: true } : undefined),
};

exports.game = game;
exports.legalMoves = legalMoves;

function legalMoves({ G, ctx }) {
  const seat = Number(ctx.currentPlayer);
  if (G.stepped) return G.hands[seat].map((_, nth) => ["play", nth]);
  const own = G.pieces.filter((piece) => piece.owner === seat);
  return own.flatMap((piece) => neighbours(piece.at).map((to) => ["step", piece.id, to]));
}

/**
 * Moves per second, after a warm-up for the JIT.
 * @param {number} seconds
 * @returns {number}
 */
exports.movesPerSecond = (seconds) => {
  const client = Client({ game, numPlayers: 4, debug: false });
  client.start();
  let seed = 1;
  const playGame = () => {
    client.reset();
    let moves = 0;
    for (let state = client.getState(); !state.ctx.gameover; ) {
      const legal = legalMoves(state);
      seed = (seed * 48271) % 2147483647;
      const [move, ...details] = legal[seed % legal.length];
      client.moves[move](...details);
      state = client.getState();
      if (state._stateID !== ++moves) throw new Error(`Move ${moves} was refused.`);
    }
    return moves;
  };
  const rate = (limit) => {
    const start = performance.now();
    let moves = 0;
    while (performance.now() - start < limit * 1000) moves += playGame();
    return (moves * 1000) / (performance.now() - start);
  };
  rate(seconds / 4);
  const result = rate(seconds);
  client.stop();
  return result;
};
