/** A square board whose edges wrap round, row by row. 0 is dead. */
export type Cells = Uint8Array;

export function sideOf(cells: Cells): number {
  return Math.sqrt(cells.length);
}

export function countOf(cells: Cells, state: number): number {
  return cells.reduce((count, cell) => count + Number(cell === state), 0);
}

/** Bit `position % 256` of word `position / 256` is a cell, as in the contracts. */
export function cellsOf(words: bigint[]): Cells {
  const digits = words.map((word) => word.toString(2).padStart(256, "0"));
  return Uint8Array.from({ length: 256 * words.length }, (_, position) =>
    Number(digits[position >> 8]?.[255 - (position & 255)]),
  );
}

/** One generation. `rule` is given a cell's state, and the sum of its eight neighbours' states. */
export function nextOf(cells: Cells, rule: (state: number, sum: number) => number): Cells {
  const side = sideOf(cells);
  // Every side is a power of two, so a mask wraps it.
  const wrap = side - 1;
  const at = (x: number, y: number): number => cells[(y & wrap) * side + (x & wrap)] ?? 0;
  const next = new Uint8Array(cells.length);
  for (let y = 0; y < side; ++y) {
    const column = (x: number): number => at(x, y - 1) + at(x, y) + at(x, y + 1);
    let left = column(-1);
    let middle = column(0);
    for (let x = 0; x < side; ++x) {
      const right = column(x + 1);
      next[y * side + x] = rule(at(x, y), left + middle + right - at(x, y));
      left = middle;
      middle = right;
    }
  }
  return next;
}
