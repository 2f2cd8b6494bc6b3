// Prints how many random games of Pig boardgame.io's bare reducer plays in a second of CPU time.
import { createRequire } from "node:module";
import process from "node:process";

// Read as the library loads, to leave its debugging checks out.
process.env.NODE_ENV = "production";
/** @type {typeof import("boardgame.io/internal")} */
const engine = createRequire(import.meta.url)("boardgame.io/internal");

const GOAL = 100;

/** @type {import("boardgame.io").Game<{scores: number[], stake: number}>} */
const pig = {
  disableUndo: true,
  setup: () => ({ scores: [0, 0], stake: 0 }),
  moves: {
    roll({ G, random, events }) {
      const die = random.D6();
      G.stake = die === 1 ? 0 : G.stake + die;
      if (die === 1) events.endTurn();
    },
    hold({ G, ctx, events }) {
      G.scores[ctx.playOrderPos] += G.stake;
      G.stake = 0;
      events.endTurn();
    },
  },
  endIf: ({ G }) => G.scores.some((score) => score >= GOAL) || undefined,
};
const game = engine.ProcessGameConfig(pig);
const reduce = engine.CreateGameReducer({ game });

/** @returns {void} */
function play() {
  let state = engine.InitializeGame({ game, numPlayers: 2 });
  while (!state.ctx.gameover) {
    const mayRoll = state.G.scores[state.ctx.playOrderPos] + state.G.stake < GOAL;
    const type = mayRoll && Math.random() < 0.5 ? "roll" : "hold";
    const payload = { type, args: [], playerID: state.ctx.currentPlayer, credentials: undefined };
    state = { ...reduce(state, { type: "MAKE_MOVE", payload }), deltalog: undefined };
  }
}

/**
 * @param {number} seconds
 * @returns {number}
 */
function rate(seconds) {
  const start = process.cpuUsage();
  for (let games = 1; ; games++) {
    play();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= seconds * 1e6) return (games * 1e6) / (user + system);
  }
}

// The first run warms the compiler up.
rate(1.5);
process.stdout.write(`${rate(Number(process.argv[2]))}\n`);
