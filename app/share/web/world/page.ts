import type { Chain } from "../chain";
import { element } from "../dom";
import type { Followed } from "../follower";
import { Grid } from "../grid";
import type { HeldWorld } from "../held";
import { Player } from "../player";
import { figure, say } from "../text";
import { countOf } from "../torus";
import { Wallet } from "../wallet";
import { readBoard, readFund } from "./contract";
import { FundPanel } from "./fund";
import { Timeline } from "./timeline";

export class WorldPage implements Followed {
  readonly stage: HTMLElement;
  readonly aside: HTMLElement;
  private readonly timeline: Timeline;
  private readonly fund: FundPanel;
  private readonly grid: Grid;
  private readonly figures = element("p", "figures");
  private readonly player = new Player(12, (position) => {
    this.show(position);
  });
  private hasJustConnected = false;

  constructor(private readonly world: HeldWorld) {
    this.timeline = new Timeline(world);
    this.grid = new Grid(say("board"), world.deadBorder);
    this.fund = new FundPanel(world);
    this.stage = element("section", "", this.grid.view, this.figures, this.player.view);
    this.aside = element("div", "column", this.fund.view);
    this.player.last = this.timeline.last;
    if (world.opening === null) this.player.begin(this.timeline.present);
    else this.player.stopAt(this.timeline.positionOf(BigInt(world.opening)));
  }

  connected(chain: Chain | undefined): void {
    this.hasJustConnected = true;
    this.fund.use(chain instanceof Wallet ? chain : undefined);
  }

  async read(chain: Chain, block: number): Promise<() => void> {
    const board = await readBoard(this.world, chain, block);
    const endowment = this.world.endowment && (await readFund(this.world, chain, block));
    const gasPrice = endowment ? BigInt(await chain.ask("eth_gasPrice")) : 0n;
    return () => {
      // A visitor who has gone back in the history stays there.
      const keepsUp = this.hasJustConnected || this.player.position >= this.timeline.present;
      const isNew = this.timeline.update(board);
      this.player.last = this.timeline.last;
      if (keepsUp && (isNew || this.hasJustConnected)) this.player.stopAt(this.timeline.present);
      this.hasJustConnected = false;
      if (endowment) this.fund.show(endowment, gasPrice);
    };
  }

  private show(position: number): void {
    const { generation, cells, kind } = this.timeline.at(position);
    const count = (name: "generation" | "population", value: number | bigint): HTMLElement =>
      element("span", "", `${say(name)} `, Object.assign(element("b", "", figure(value)), { id: name }));
    this.grid.show(cells, [{ state: 1, colour: kind === "ahead" ? "--warning" : "--accent" }]);
    this.figures.replaceChildren(
      // The original contract counts no generations.
      ...(this.world.version > 0 ? [count("generation", generation)] : []),
      count("population", countOf(cells, 1)),
      element("span", kind === "ahead" ? "warning" : "muted", say(kind)),
    );
  }
}
