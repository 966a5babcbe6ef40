import { element, section } from "../dom";
import type { Rules } from "../held";
import { Player } from "../player";
import { figure, say } from "../text";
import { replayDilemma } from "./dilemma";
import { replayDuel } from "./duel";

/** The replay of one battle at a time. It is hidden until it has one. */
export class BattlePanel {
  private readonly body = element("div", "column");
  readonly view = Object.assign(section(say("battle"), this.body), { hidden: true });
  private player: Player | undefined;

  constructor(private readonly rules: Rules) {}

  /** Shows the words in place of a battle. */
  tell(text: string): void {
    this.present(element("p", "warning", text));
  }

  show(match: number, record: bigint[], names: [string, string]): void {
    const replay = this.rules.isDuel
      ? replayDuel(this.rules, match, record, names)
      : replayDilemma(this.rules, record, names, (position) => this.player?.stopAt(position));
    const sides = element("div", "sides");
    const caption = element("p", "caption");
    const player = new Player(replay.perSecond, (position) => {
      const now = replay.positions[position];
      if (!now) return;
      const side = (index: 0 | 1): HTMLElement =>
        element(
          "div",
          "side",
          element("bdi", "name", names[index]),
          element("b", "", figure(now.scores[index])),
          element("small", "muted", now.details[index]),
        );
      sides.replaceChildren(side(0), side(1));
      caption.textContent = now.caption;
      replay.show(position);
    });
    this.present(sides, replay.view, caption, player.view);
    this.player = player;
    player.last = replay.positions.length - 1;
    player.begin(player.last);
  }

  private present(...children: HTMLElement[]): void {
    this.player?.pause();
    this.body.replaceChildren(...children);
    this.view.hidden = false;
  }
}
