// What the form for a new game offers, in plain words. The server judges what is chosen.

/**
 * One option of a rules string.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {(game: string, players: number) => boolean} [applies] by default, always
 * @property {(game: string) => Record<string, string>} choices the words for each
 *   value; the empty value is the usual one, which a rules string leaves out
 */

/** @param {string} game */
export const isStar = (game) => game === "chinese-checkers";

/** @param {string} game */
export const playerCounts = (game) => (isStar(game) ? [1, 2, 3, 4, 6] : [1, 2, 4]);

/** @param {number[]} rounds @param {string} unit */
const numbers = (rounds, unit) => Object.fromEntries(rounds.map((n) => [n, `${n} ${unit}`]));

/** @type {Option[]} */
export const OPTIONS = [
  {
    name: "size",
    label: "Board",
    help: "A larger board has more stones and makes a longer game. Four players use the largest.",
    applies: (game, players) => !isStar(game) && players < 4,
    choices: () => ({ "": "10 × 10", 8: "8 × 8", 16: "16 × 16" }),
  },
  {
    name: "pieces",
    label: "Pegs",
    help: "Fifteen adds a fifth row to each triangle.",
    applies: (game, players) => isStar(game) && players < 3,
    choices: () => ({ "": "10 each", 15: "15 each" }),
  },
  {
    name: "jumps",
    label: "Jumps",
    help: "A long jump goes over one distant piece and lands as far behind it, if the way is clear.",
    choices: () => ({ "": "Short", long: "Long too" }),
  },
  {
    name: "lock",
    label: "A piece in its goal",
    help: "Whether a piece that has arrived may come out again, even in mid-chain.",
    choices: (game) => ({
      [isStar(game) ? "" : "on"]: "Stays there",
      [isStar(game) ? "off" : ""]: "May leave",
    }),
  },
  {
    name: "corners",
    label: "Other triangles",
    help: "What a peg may do in triangles that are neither its home nor its goal.",
    applies: isStar,
    choices: () => ({
      "": "Stop only in unused ones",
      open: "Stop in any",
      pass: "Only jump through",
      closed: "Never enter",
    }),
  },
  {
    name: "goal",
    label: "To win, your goal holds",
    help: "With “any pieces” a blocker counts for you: the goal must be full, with one piece yours.",
    choices: () => ({ "": "All your pieces", filled: "Any pieces" }),
  },
  {
    name: "deadline",
    label: "Moves to clear your home",
    help: "Changes the number in the rule above.",
    applies: (_, players) => players > 1,
    choices: () => ({ "": "As usual", ...numbers([20, 30, 40, 60, 100], "moves") }),
  },
  {
    name: "limit",
    label: "A draw after",
    help: "Ends a game that is going nowhere.",
    choices: () => ({ "": "500 rounds", ...numbers([100, 200, 1000], "rounds") }),
  },
];

/** @type {NonNullable<import("../lib/api.js").Summary["clock"]>[]} */
export const CLOCKS = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
  { initial: 1800, increment: 20 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
  { days: 14 },
];
