import { Words, callData } from "../abi";
import type { Chain } from "../chain";
import { type HeldFund, type HeldWorld, held } from "../held";
import { Problem } from "../text";
import { cellsOf } from "../torus";
import type { Receipt } from "../wallet";
import type { Board } from "./timeline";

const selectors = {
  "endow()": "0x06e30dfc",
  "endowment()": "0x746f5acd",
  "getCells()": "0x374aed97",
  "snapshot()": "0x9711715a",
  "step()": "0xe25fe175",
  "stepForReward(uint256,uint256)": "0x651cf6d3",
};
/** The topic of `Rewarded(address,uint256)`. */
const rewarded = "0xb3b7a071186534c03b40695710096f289fd4ed6c1a374aff0bb648955e4fe563";

export const endowCall = selectors["endow()"];

export async function readBoard(world: HeldWorld, chain: Chain, block: number): Promise<Board> {
  const isOriginal = world.version === 0;
  const answer = await chain.call(selectors[isOriginal ? "getCells()" : "snapshot()"], block);
  const words = answer.behind(isOriginal ? 0 : 3).numbers();
  if (words.length * 256 !== world.side ** 2) throw new Problem("badAnswer");
  return { generation: isOriginal ? 0n : answer.at(0), cells: cellsOf(words) };
}

export async function readFund(world: HeldWorld, chain: Chain, block?: number): Promise<HeldFund> {
  const answer = await chain.call(selectors["endowment()"], block);
  return {
    fund: String(answer.at(0)),
    reward: String(answer.at(1)),
    interval: answer.number(2),
    // The contract judges by its newest block, whose time can be ahead of the visitor's clock.
    dueAt: answer.at(4) > 0n ? 0 : answer.number(3),
    isLocked: world.version > 2 && answer.at(5) !== 0n,
  };
}

/** What a step would earn now. */
export function offerOf(endowment: HeldFund | null): bigint {
  if (!endowment || endowment.dueAt * 1000 > Date.now()) return 0n;
  const [fund, reward] = [BigInt(endowment.fund), BigInt(endowment.reward)];
  return reward < fund ? reward : fund;
}

/** With an offer, the step reverts rather than earn less. */
export function stepCall(offer: bigint): string {
  return offer > 0n ? callData(selectors["stepForReward(uint256,uint256)"], 1, offer) : selectors["step()"];
}

export function rewardIn(receipt: Receipt): bigint {
  const address = held.subject.address.toLowerCase();
  const paid = receipt.logs.find((log) => log.address.toLowerCase() === address && log.topics[0] === rewarded);
  return paid ? new Words(paid.data).at(0) : 0n;
}
