/** One position of a battle. Index 0 is side A. */
export interface Position {
  scores: [number, number];
  /** What stands under each side's score. */
  details: [string, string];
  caption: string;
}

export interface Replay {
  view: HTMLElement;
  positions: Position[];
  perSecond: number;
  /** Brings `view` to that position. */
  show(position: number): void;
}
