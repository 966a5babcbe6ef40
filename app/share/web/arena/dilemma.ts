import { bits } from "../abi";
import { element } from "../dom";
import type { Rules } from "../held";
import { joined, say } from "../text";
import type { Position, Replay } from "./replay";

const marks = { cooperates: "●", defects: "✕", faulted: "▲" };
type Deed = keyof typeof marks;

/** Each 256 turns take four words: A's and B's defections, and then their faults. */
function deedOf(record: bigint[], turn: number, side: number): Deed {
  const isSet = (plane: number): boolean => bits(record[(turn >> 8) * 4 + plane] ?? 0n, turn & 255, 1) !== 0n;
  return isSet(2 + side) ? "faulted" : isSet(side) ? "defects" : "cooperates";
}

export function replayDilemma(
  rules: Rules,
  record: bigint[],
  names: [string, string],
  sought: (position: number) => void,
): Replay {
  const earned = (own: Deed, other: Deed): number =>
    rules.payoffs[2 * Number(own !== "cooperates") + Number(other !== "cooperates")] ?? 0;
  const faultsText = (count: number): string => (count > 0 ? say("faults", count) : "");
  const positions: Position[] = [{ scores: [0, 0], details: ["", ""], caption: say("beforeFirstTurn") }];
  const turns: HTMLElement[] = [];
  let [scoreA, scoreB, faultsA, faultsB] = [0, 0, 0, 0];
  for (let turn = 0; turn < rules.turns; ++turn) {
    const [a, b] = [deedOf(record, turn, 0), deedOf(record, turn, 1)];
    scoreA += earned(a, b);
    scoreB += earned(b, a);
    faultsA += Number(a === "faulted");
    faultsB += Number(b === "faulted");
    positions.push({
      scores: [scoreA, scoreB],
      details: [faultsText(faultsA), faultsText(faultsB)],
      caption: joined(say("turn", turn + 1, rules.turns), say(a, names[0]), say(b, names[1])),
    });
    const pair = element("span", "", element("span", a, marks[a]), element("span", b, marks[b]));
    pair.addEventListener("click", () => {
      sought(turn + 1);
    });
    turns.push(pair);
  }
  // The caption says the same in words.
  const tape = Object.assign(element("div", "tape", ...turns), { ariaHidden: "true" });
  return {
    view: element("div", "column", tape, element("small", "muted legend", say("tapeLegend"))),
    positions,
    perSecond: 10,
    show(position): void {
      turns.forEach((pair, turn) => {
        pair.className = turn >= position ? "later" : turn === position - 1 ? "now" : "";
      });
    },
  };
}
