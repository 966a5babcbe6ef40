// What an export puts in the page. `app/share/model` writes it. Numbers that can pass 2^53 are decimal strings.

import type words from "./words.json";

export interface Subject {
  /** One line under the title. */
  about: string;
  link: string;
  address: string;
  /** The contract's code. A node or wallet that has other code at the address is refused. */
  code: string;
  block: number;
  chain: { id: string; coin: string; isLocal: boolean };
}

export interface HeldBoard {
  generation: string;
  /** Base64 of the contract's words. */
  words: string;
  /** Whether it came from the board before it by steps alone. */
  follows: boolean;
  isEdit: boolean;
}

export interface HeldFund {
  fund: string;
  reward: string;
  interval: number;
  dueAt: number;
  isLocked: boolean;
}

export interface HeldWorld {
  version: number;
  isOurCode: boolean;
  side: number;
  /** How many cells along each edge the contract never computes. Only the original has any. */
  deadBorder: number;
  /** About what a step takes. */
  stepGas: number;
  birth: number;
  survival: number;
  /** Oldest first. The last is the present. */
  boards: HeldBoard[];
  /** The generation to open at, paused. */
  opening: string | null;
  endowment: HeldFund | null;
}

export interface Rules {
  isDuel: boolean;
  turns: number;
  seed: string;
  /** Reward, sucker, temptation and punishment. */
  payoffs: number[];
}

export interface Entrant {
  name: string;
  owner: string;
  score: number;
  played: number;
  faults: number;
  isExcluded: boolean;
}

/** Each side's score, and then each side's faults. */
export type Outcome = [number, number, number, number];

export interface Results {
  entrants: Entrant[];
  /** By match number, with null for a match that has not been played. */
  outcomes: (Outcome | null)[];
}

export interface HeldChallenge extends Results {
  version: number;
  rules: Rules;
  /** The address of the contract that names the profiles. */
  profiles: string;
  /** By profile number. */
  handles: Record<string, string>;
  /** By match number: the contract's words, in hex. */
  records: Record<string, string[]>;
  /** The battle to open at. */
  opening: number | null;
}

export interface Held {
  words: typeof words;
  subject: Subject;
  world?: HeldWorld;
  challenge?: HeldChallenge;
}

export const held = JSON.parse(document.getElementById("held")?.textContent ?? "") as Held;
