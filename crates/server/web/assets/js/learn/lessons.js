// The tutorials. Each lesson is one move, in a real position.

import { distance, UNIT } from "../board/geometry.js";
import { last } from "../board/position.js";

/** @import {Board} from "../board/board.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} task
 * @property {string} praise
 * @property {string} move the one that is drawn
 * @property {string} [position] by default, the start
 * @property {string} [options] what the rules string has besides the game
 * @property {string[]} [barred] cells to cross out
 * @property {(path: string[], board: Board) => boolean} [accepts] which other moves make the
 *   point too, asked once the board shows the move
 * @property {string} miss what is said to a legal move that does not
 */

/** @param {string[]} path @param {Board} board */
function isStep([from, to], { geometry }) {
  return distance(geometry.point(from), geometry.point(to)) < 1.5 * UNIT;
}

/** @param {string[]} _ @param {Board} board */
function isHomeClear(_, { geometry, pieces }) {
  return geometry.layout.camps[0].home.every((cell) => pieces.get(cell) !== "a");
}

/** What both games teach alike. @param {{piece: string, camp: string, ways: string, goal: string}} words */
function basics({ piece, camp, ways, goal }) {
  /** @satisfies {Record<string, Omit<Lesson, "move">>} */
  const lessons = {
    step: {
      title: "Step",
      task: `You are red, racing to the ${goal}. Pick the ${piece} at the arrow, then the empty cell beside it.`,
      praise: `That is a step: one cell, in any of ${ways} directions.`,
      miss: `That was a jump, which comes next. First move a ${piece} just one cell.`,
      accepts: isStep,
    },
    jump: {
      title: "Jump",
      task: `A ${piece} can jump a neighbour of any colour, to the empty cell just behind it. Jump the blue one.`,
      praise: `Twice as far as a step. The blue ${piece} stays: nothing is ever captured.`,
      miss: `That is allowed, but here jump over the blue ${piece}.`,
    },
    chain: {
      title: "Chain",
      task: `Jumps join into one move, and may turn corners. Pick the ${piece} at the arrow, then the arrow’s far end.`,
      praise: "Three jumps in a single move. Long chains win races.",
      miss: "That is allowed, but the chain goes further. Follow the arrow to its end.",
    },
    stop: {
      title: "Stop early",
      task: "You never have to jump on. Make this jump, then choose “Stop here”, since the next would lead backwards.",
      praise: "A chain may end after any of its jumps.",
      miss: "Make just the one jump at the arrow, and stop there.",
    },
    build: {
      title: "Build a ladder",
      task: `${piece === "peg" ? "Pegs" : "Stones"} in a row with gaps between them are a ladder. This small step puts a rung in place.`,
      praise: `Now a ${piece} at the back has a long way up.`,
      miss: "That is allowed, but it makes no ladder. Take the step at the arrow.",
    },
    climb: {
      title: "Climb it",
      task: `Send the ${piece} from the back all the way up your ladder.`,
      praise: "The ladder stays for your next climber. Take care: your opponent may use it too.",
      miss: "The ladder goes higher. Follow the arrow to its end.",
    },
    deadline: {
      title: "The deadline",
      task: `Your own ${camp} must be empty after your 50th move, or you lose. This is move 50: get the last ${piece} out.`,
      praise: `Just in time. The rule stops anyone from blocking a ${camp} for ever.`,
      miss: `That leaves a ${piece} at home, and would lose the game.`,
      accepts: isHomeClear,
    },
    goal: {
      title: "The goal",
      task: `The first to fill the far ${camp} with their own ${piece}s wins. One cell is left.`,
      praise: "You win, and that is the whole game.",
      miss: `Not yet. Jump the last ${piece} into the one empty cell of the far ${camp}.`,
    },
  };
  return lessons;
}

const square = basics({ piece: "stone", camp: "camp", ways: "eight", goal: "top left camp" });
const star = basics({ piece: "peg", camp: "triangle", ways: "six", goal: "top triangle" });

/** @type {Lesson[]} */
const HALMA = [
  { ...square.step, move: "h3-g4" },
  {
    ...square.jump,
    position: "bbbbb5/bbbb6/bb8/bb8/b3b5/5a3a/8aa/8aa/6aaaa/5aaaaa a 3",
    move: "f5-d7",
  },
  {
    ...square.chain,
    position: "bbbbb5/bbbb6/bb8/bb8/b3b5/9a/6a1aa/8aa/6aaaa/5aaaaa a 3",
    move: "j5-h3-f5-d7",
  },
  {
    ...square.stop,
    position: "bbbbb5/bbbb6/bb8/b9/b2bb5/5a3a/8aa/8aa/6aaaa/5aaaaa a 4",
    move: "f5-d7",
  },
  {
    ...square.build,
    position: "bbbb6/bbbb1b4/bbb7/bb8/10/1b3a3a/6a1aa/8aa/7aaa/5aaaaa a 4",
    move: "f5-e6",
  },
  {
    ...square.climb,
    position: "bbbb6/bbbb6/bbb3b3/bb8/4a5/1b7a/6a1aa/8aa/7aaa/5aaaaa a 5",
    move: "j5-h3-f5-d7",
  },
  {
    ...square.deadline,
    position: "aaaa6/aaa7/aa2a5/a2a2b3/2a4bb1/10/6a2b/5b1a1b/4b2bbb/5bbbbb a 50",
    move: "h3-f5",
  },
  {
    ...square.goal,
    position: "aaaaa5/aaaa6/aaa7/1aa7/a9/7b1b/6b2b/8bb/6bbbb/5bbbbb a 44",
    move: "c7-a7",
  },
];

/** @type {Lesson[]} */
const CHINESE_CHECKERS = [
  { ...star.step, move: "k4-k5" },
  {
    ...star.jump,
    position: "b/bb/bbb/b1bb/13/12/11/10/4b4/5a4/11/12/13/a1aa/aaa/aa/a a 4",
    move: "j8-h10",
  },
  {
    ...star.chain,
    position: "b/bb/bbb/b1bb/13/12/11/10/9/10/5b5/12/6a6/a1aa/aaa/aa/a a 4",
    move: "m2-k4-k6-i8",
  },
  {
    ...star.stop,
    position: "b/bb/bbb/2bb/13/12/11/10/3bb4/5a4/11/12/13/a1aa/aaa/aa/a a 5",
    move: "j8-h10",
  },
  {
    ...star.build,
    position: "b/bb/bbb/2bb/4b8/12/11/10/4b4/10/11/6a5/6a6/2aa/aaa/aa/a a 5",
    move: "k6-j7",
  },
  {
    ...star.climb,
    position: "b/bb/bbb/2bb/13/3b8/11/10/4b4/10/5a5/12/6a6/2aa/aaa/aa/a a 6",
    move: "m2-k4-k6-i8-i10",
  },
  {
    title: "Others’ triangles",
    task: "You may jump through another player’s home or goal, but never stop there. Go in and out again.",
    praise: "Passing through is fine. Triangles that nobody uses are open to all.",
    miss: "That is allowed, but try the way through yellow’s goal.",
    options: ",players=3",
    position: "1/2/3/4/bbb7ccc/bb7ccc/1b4ccc1c/2b7/3b5/10/11/6a2b2/8ab3/aa2/aaa/aa/a a 14",
    move: "m5-o5-m7",
  },
  {
    title: "No way back out",
    task: "A peg that has reached its goal triangle stays in it. Move this one deeper, to make room.",
    praise: "It can move about inside, but never leave, even in mid-chain.",
    miss: "That is allowed, but here move the peg at the arrow deeper into the triangle.",
    position: "a/a1/3/1a2/13/4a7/4aaa4/4a5/4a4/3b1a4/4b6/5bbb4/6b6/2b1/b2/b1/b a 22",
    move: "f14-f15",
    barred: ["f13", "g13"],
    accepts: (path) => path[0] === "f14" && last(path).endsWith("15"),
  },
  {
    ...star.deadline,
    position: "a/aa/aaa/4/6a6/12/5a5/10/2b6/3b6/8b2/4b7/6a6/1a1b/1bb/bb/b a 50",
    move: "k4-k6",
  },
  {
    ...star.goal,
    position: "a/aa/aaa/a1aa/6b6/6a5/11/10/9/10/11/6b5/13/2bb/bbb/bb/b a 31",
    move: "h12-f14",
  },
];

/** @type {Map<string, Lesson[]>} */
export const TUTORIALS = new Map([
  ["halma", HALMA],
  ["chinese-checkers", CHINESE_CHECKERS],
]);
