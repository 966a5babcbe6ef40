// Life duel, as `core/games/Duel.h` describes it.

import { bits } from "../abi";
import { Grid } from "../grid";
import type { Rules } from "../held";
import { joined, say } from "../text";
import { type Cells, cellsOf, countOf, nextOf } from "../torus";
import type { Position, Replay } from "./replay";

/** The states of A's and B's cells. With these, the sum of the neighbours tells how many are whose. */
const [stateA, stateB] = [1, 16];
const duelSide = 16;

function duelRule(state: number, sum: number): number {
  const [ofA, ofB] = [sum % stateB, Math.floor(sum / stateB)];
  if (ofA + ofB === 3) return state || (ofA > ofB ? stateA : stateB);
  return ofA + ofB === 2 ? state : 0;
}

/** `first` and `second` are the states of the players, in the order in which they move. */
function opening(seed: bigint, first: number, second: number): Cells {
  // SplitMix64.
  const draw = (): bigint => {
    seed = bits(seed + 0x9e3779b97f4a7c15n, 0, 64);
    const once = bits((seed ^ (seed >> 30n)) * 0xbf58476d1ce4e5b9n, 0, 64);
    const twice = bits((once ^ (once >> 27n)) * 0x94d049bb133111ebn, 0, 64);
    return twice ^ (twice >> 31n);
  };
  const half = (): bigint => draw() | (draw() << 64n);
  const alive = (half() | half()) & half();
  const own = alive & half();
  const isFirsts = cellsOf([own | ((alive ^ own) << 128n)]);
  return cellsOf([alive | (alive << 128n)]).map((isAlive, cell) => isAlive * (isFirsts[cell] ? first : second));
}

/** Makes a recorded move on the board, and words it. */
function makeMove(cells: Cells, packed: bigint, mover: number, name: string): string {
  const byte = (index: number): number => Number(bits(packed, 8 * index, 8));
  const place = `${String(byte(0) % duelSide)}, ${String(Math.floor(byte(0) / duelSide))}`;
  if (byte(3) === 1) {
    cells[byte(0)] = 0;
    return say("kills", name, place);
  }
  if (byte(3) === 2) {
    cells[byte(0)] = mover;
    cells[byte(1)] = cells[byte(2)] = 0;
    return say("births", name, place);
  }
  return say(byte(3) === 0 ? "passes" : "faulted", name);
}

export function replayDuel(rules: Rules, match: number, record: bigint[], names: [string, string]): Replay {
  const positions: Position[] = [];
  const boards: Cells[] = [];
  let [pointsA, pointsB] = [0, 0];
  // A moves first in the first game, and B in the second.
  for (const game of [0, 1]) {
    const note = (cells: Cells, ...words: string[]): void => {
      boards.push(cells);
      positions.push({
        scores: [pointsA, pointsB],
        details: [say("cells", countOf(cells, stateA)), say("cells", countOf(cells, stateB))],
        caption: joined(say("game", game + 1), ...words),
      });
    };
    const stateOf = (move: number): number => ((move + game) % 2 === 0 ? stateA : stateB);
    let cells = opening(BigInt(rules.seed) + BigInt(match), stateOf(0), stateOf(1));
    for (let move = 0; move < 2 * rules.turns && cells.includes(stateA) && cells.includes(stateB); ++move) {
      const place = game * 2 * rules.turns + move;
      const packed = bits(record[place >> 3] ?? 0n, (place & 7) * 32, 32);
      const changed = cells.slice();
      const deed = makeMove(changed, packed, stateOf(move), names[stateOf(move) === stateA ? 0 : 1]);
      note(cells, say("move", move + 1), deed);
      cells = nextOf(changed, duelRule);
    }
    const lead = Math.sign(countOf(cells, stateA) - countOf(cells, stateB));
    pointsA += 1 + lead;
    pointsB += 1 - lead;
    note(cells, lead === 0 ? say("draw") : say("wins", names[lead > 0 ? 0 : 1]));
  }
  const grid = new Grid(say("battle"));
  const looks = [
    { state: stateA, colour: "--accent" },
    { state: stateB, colour: "--rival", isRound: true },
  ];
  return {
    view: grid.view,
    positions,
    perSecond: 3,
    show(position): void {
      const board = boards[position];
      if (board) grid.show(board, looks);
    },
  };
}
