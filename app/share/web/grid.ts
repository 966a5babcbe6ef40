import { element } from "./dom";
import { type Cells, sideOf } from "./torus";

/** How the cells of one state are drawn. Shapes differ too, so that nothing relies on colour alone. */
export interface Look {
  state: number;
  /** A variable of `page.css`. */
  colour: string;
  isRound?: boolean;
}

/** A board on a canvas, sharp at any size and in either theme. */
export class Grid {
  readonly view = element("canvas");
  private cells: Cells = new Uint8Array(1);
  private looks: Look[] = [];

  constructor(
    label: string,
    private readonly deadBorder = 0,
  ) {
    Object.assign(this.view, { role: "img", ariaLabel: label });
    const repaint = (): void => {
      this.show(this.cells, this.looks);
    };
    new ResizeObserver(repaint).observe(this.view);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", repaint);
  }

  show(cells: Cells, looks: Look[]): void {
    this.cells = cells;
    this.looks = looks;
    const side = sideOf(cells);
    const pitch = Math.max(1, Math.ceil((this.view.clientWidth * devicePixelRatio) / side));
    this.view.width = this.view.height = side * pitch;
    const pen = this.view.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(this.view);
    for (const [colour, inset] of [["--border", 0], ["--field", this.deadBorder]] as const) {
      pen.fillStyle = style.getPropertyValue(colour);
      pen.fillRect(inset * pitch, inset * pitch, (side - 2 * inset) * pitch, (side - 2 * inset) * pitch);
    }
    const gap = pitch >= 6 * devicePixelRatio ? 1 : 0;
    pen.fillStyle = style.getPropertyValue("--line");
    for (let line = 1; gap && line < side; ++line) {
      pen.fillRect(line * pitch, 0, 1, side * pitch);
      pen.fillRect(0, line * pitch, side * pitch, 1);
    }
    for (const { state, colour, isRound } of looks) {
      pen.fillStyle = style.getPropertyValue(colour);
      cells.forEach((cell, position) => {
        if (cell !== state) return;
        const x = (position % side) * pitch + gap;
        const y = Math.floor(position / side) * pitch + gap;
        pen.beginPath();
        pen.roundRect(x, y, pitch - gap, pitch - gap, gap * (isRound ? pitch / 2 : pitch / 6));
        pen.fill();
      });
    }
  }
}
