import { type Words, bits, callData } from "../abi";
import type { Chain } from "../chain";
import type { Entrant, HeldChallenge, Outcome, Results } from "../held";
import { Problem } from "../text";
import { matchNumber } from "./standings";

const selectors = {
  "battle(uint256)": "0x5d6de796",
  "entrants(uint256,uint256)": "0xcd7b5d17",
  "handleOf(uint256)": "0x49491987",
  "outcomes(uint256,uint256)": "0x962254a4",
  "summary()": "0xb16a867c",
};
const mostEntrants = 1000;

function entrantOf(row: Words, version: number): Entrant {
  // Version 2 added the code's hash and the exclusion to the totals, which come first.
  const totals = version > 1 ? 6 : 4;
  return {
    name: row.behind(totals + 1).text(),
    owner: String(row.at(totals)),
    score: row.number(1),
    played: row.number(2),
    faults: row.number(3),
    isExcluded: version > 1 && row.at(5) !== 0n,
  };
}

function outcomeOf(word: bigint): Outcome | null {
  const score = (first: number): number => Number(BigInt.asIntN(64, bits(word, first, 64)));
  return word === 0n ? null : [score(0), score(64), Number(bits(word, 128, 16)), Number(bits(word, 144, 16))];
}

/** Gives `before` itself, after one request, if nobody has entered, played or been excluded since. */
export async function readResults(version: number, before: Results, chain: Chain, block: number): Promise<Results> {
  const summary = (await chain.call(selectors["summary()"], block)).behind(0);
  // The counts follow the address, the name, the profile and the rules.
  const counts = version > 1 ? 15 : 11;
  const entered = summary.number(counts);
  if (entered > mostEntrants) throw new Problem("badAnswer");
  if (
    entered === before.entrants.length &&
    summary.number(counts + 1) === before.outcomes.filter(Boolean).length &&
    (version === 1 || summary.number(counts + 2) === before.entrants.filter((one) => one.isExcluded).length)
  )
    return before;

  const pages = async (selector: string, count: number, size: number): Promise<Words[]> => {
    const lists = [];
    for (let offset = 0; offset < count; offset += size)
      lists.push((await chain.call(callData(selector, offset, size), block)).behind(0));
    return lists;
  };
  const rows = await pages(selectors["entrants(uint256,uint256)"], entered, 200);
  const outcomes = await pages(selectors["outcomes(uint256,uint256)"], matchNumber(0, entered), 1000);
  return {
    entrants: rows.flatMap((page) => page.list((items, index) => entrantOf(items.behind(index), version))),
    outcomes: outcomes.flatMap((page) => page.numbers().map(outcomeOf)),
  };
}

/** Adds the handles that the page lacks. A registry that gives none leaves the profile its number. */
export async function readHandles(challenge: HeldChallenge, results: Results, chain: Chain): Promise<void> {
  for (const { owner } of results.entrants) {
    challenge.handles[owner] ??= await chain
      .call(callData(selectors["handleOf(uint256)"], BigInt(owner)), undefined, challenge.profiles)
      .then((answer) => `@${answer.behind(0).text()}`)
      .catch(() => `#${owner}`);
  }
}

export async function readRecord(match: number, chain: Chain): Promise<bigint[]> {
  return (await chain.call(callData(selectors["battle(uint256)"], match))).behind(1).numbers();
}
