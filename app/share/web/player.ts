import { button, element } from "./dom";
import { say } from "./text";

const outlines = {
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
};

function setIcon(target: HTMLButtonElement, name: keyof typeof outlines): HTMLButtonElement {
  const namespace = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(namespace, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outlines[name]);
  target.replaceChildren(icon);
  return Object.assign(target, { title: say(name), ariaLabel: say(name) });
}

/** Plays, steps and drags through the positions from 0 to `last`. */
export class Player {
  readonly view: HTMLElement;
  private readonly slider = Object.assign(element("input"), { type: "range", ariaLabel: say("position") });
  private readonly toggle = button("", "primary", () => {
    if (this.timer === undefined) this.play();
    else this.pause();
  });
  private timer: number | undefined;

  constructor(
    private readonly perSecond: number,
    private readonly show: (position: number) => void,
  ) {
    const stepper = (name: "back" | "forward", by: number): HTMLElement =>
      setIcon(
        button("", "", () => {
          this.stopAt(this.position + by);
        }),
        name,
      );
    this.slider.addEventListener("input", () => {
      this.stopAt(this.position);
    });
    this.view = element("div", "row player", stepper("back", -1), this.toggle, stepper("forward", 1), this.slider);
    this.pause();
  }

  get position(): number {
    return this.slider.valueAsNumber;
  }

  get last(): number {
    return Number(this.slider.max);
  }

  set last(position: number) {
    this.slider.max = String(position);
  }

  stopAt(position: number): void {
    this.pause();
    this.seek(position);
  }

  /** Plays from the start, unless the visitor has asked for less motion. Then it shows `still`. */
  begin(still: number): void {
    this.stopAt(still);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.seek(0);
    this.play();
  }

  seek(position: number): void {
    this.slider.valueAsNumber = position;
    this.show(this.position);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    setIcon(this.toggle, "play");
  }

  private play(): void {
    if (this.position === this.last) this.seek(0);
    setIcon(this.toggle, "pause");
    this.timer = setInterval(() => {
      this.seek(this.position + 1);
      if (this.position === this.last) this.pause();
    }, 1000 / this.perSecond);
  }
}
