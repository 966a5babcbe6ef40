import type { HeldWorld } from "../held";
import { type Cells, cellsOf, nextOf } from "../torus";

export interface Board {
  generation: bigint;
  cells: Cells;
}

export interface Moment extends Board {
  kind: "past" | "edited" | "present" | "ahead";
}

interface Known extends Board {
  position: number;
  isEdit: boolean;
}

/** Bounds the work of one seek, in cells, so that a phone stays responsive. */
const mostWork = 30_000_000;

function wordsOf(base64: string): bigint[] {
  const hex = Array.from(atob(base64), (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  return (hex.match(/.{64}/g) ?? []).map((word) => BigInt(`0x${word}`));
}

/** The boards that the chain has had, with the generations inside its jumps and beyond its present. */
export class Timeline {
  private readonly known: Known[] = [];
  /** The last board that was computed, from which the next is one step. */
  private computed: { from: Known; steps: number; cells: Cells } | undefined;

  constructor(private readonly world: HeldWorld) {
    for (const { generation, words, follows, isEdit } of world.boards)
      this.append({ generation: BigInt(generation), cells: cellsOf(wordsOf(words)) }, follows, isEdit);
  }

  get present(): number {
    return this.known.at(-1)?.position ?? 0;
  }

  /** Only Lifechain's own contract is known to step as this page does. */
  get last(): number {
    return this.present + (this.world.isOurCode ? 256 : 0);
  }

  positionOf(generation: bigint): number {
    const base = this.known.findLast((board) => board.generation <= generation);
    return base ? base.position + Number(generation - base.generation) : 0;
  }

  at(position: number): Moment {
    const base = this.known.findLast((board) => board.position <= position);
    if (!base) throw new RangeError("before the first board");
    const steps = position - base.position;
    const past = base.isEdit && steps === 0 ? "edited" : "past";
    return {
      generation: base.generation + BigInt(steps),
      cells: this.advanced(base, steps),
      kind: position < this.present ? past : position === this.present ? "present" : "ahead",
    };
  }

  /** Adds what the chain holds now, and says whether that is new. Edits that were missed show as a cut. */
  update(board: Board): boolean {
    const newest = this.known.at(-1);
    const steps = newest ? Number(board.generation - newest.generation) : -1;
    const follows =
      newest !== undefined &&
      this.canCompute(steps) &&
      this.advanced(newest, steps).every((cell, position) => cell === board.cells[position]);
    if (follows && steps === 0) return false;
    this.append(board, follows, steps === 0 && this.world.version > 0);
    return true;
  }

  private canCompute(steps: number): boolean {
    return steps >= 0 && steps * this.world.side ** 2 <= mostWork;
  }

  private append(board: Board, follows: boolean, isEdit: boolean): void {
    const newest = this.known.at(-1);
    const steps = newest ? Number(board.generation - newest.generation) : 0;
    const position = newest ? newest.position + (follows && steps > 0 && this.canCompute(steps) ? steps : 1) : 0;
    this.known.push({ ...board, position, isEdit });
  }

  private advanced(from: Known, steps: number): Cells {
    if (this.computed?.from !== from || this.computed.steps > steps)
      this.computed = { from, steps: 0, cells: from.cells };
    const { birth, survival } = this.world;
    for (; this.computed.steps < steps; ++this.computed.steps)
      this.computed.cells = nextOf(this.computed.cells, (alive, sum) => ((alive ? survival : birth) >> sum) & 1);
    return this.computed.cells;
  }
}
