import type { Entrant, Results } from "../held";
import { printable, say } from "../text";

export interface Standing {
  rank: number;
  /** Its place in the order of registration. */
  number: number;
  entrant: Entrant;
}

export function nameOf(entrant: Entrant | undefined): string {
  return printable(entrant?.name ?? "") || say("unnamed");
}

/** The earlier entrant is side A. */
export function matchNumber(one: number, other: number): number {
  const later = Math.max(one, other);
  return (later * (later - 1)) / 2 + Math.min(one, other);
}

export function entrantsOf(match: number): [number, number] {
  const later = Math.floor((1 + Math.sqrt(1 + 8 * match)) / 2);
  return [match - matchNumber(0, later), later];
}

/** Negative if `one` has the higher mean. An entrant that has not played comes last. */
function compare(one: Entrant, other: Entrant): number {
  if (one.played === 0 || other.played === 0) return Math.sign(other.played) - Math.sign(one.played);
  return Number(BigInt(other.score) * BigInt(one.played) - BigInt(one.score) * BigInt(other.played));
}

/** As `ChallengeState::standings` ranks them. */
export function standingsOf({ entrants }: Results): Standing[] {
  const table = entrants
    .map((entrant, number) => ({ rank: 0, number, entrant }))
    .filter(({ entrant }) => !entrant.isExcluded)
    .sort((one, other) => compare(one.entrant, other.entrant));
  table.forEach((standing, place) => {
    const above = table[place - 1];
    standing.rank = above && compare(above.entrant, standing.entrant) === 0 ? above.rank : place + 1;
  });
  return table;
}
