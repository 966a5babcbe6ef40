import type { Chain } from "../chain";
import { element, section } from "../dom";
import type { Followed } from "../follower";
import type { HeldChallenge, Results } from "../held";
import { problemText, say } from "../text";
import { BattlePanel } from "./battle";
import { readHandles, readRecord, readResults } from "./contract";
import { heatMap, leaderboard } from "./leaderboard";
import { entrantsOf, nameOf } from "./standings";

/** A challenge's leaderboard and heat map, and any one of its battles. */
export class ChallengePage implements Followed {
  readonly stage: HTMLElement;
  readonly aside: HTMLElement;
  private readonly battle: BattlePanel;
  private readonly map = element("div", "column");
  private readonly leaders = element("div", "column");
  private results: Results;
  private chain: Chain | undefined;
  private wanted: number | undefined;

  constructor(private readonly challenge: HeldChallenge) {
    this.results = challenge;
    this.battle = new BattlePanel(challenge.rules);
    const board = section(say("leaderboard"), this.leaders);
    this.stage = element("div", "column", this.battle.view, section(say("heatMap"), this.map));
    this.aside = element("div", "column", board);
    // On a phone, what the page was exported for comes first.
    if (challenge.opening === null) this.aside.classList.add("first");
    else void this.open(challenge.opening);
    this.show();
  }

  connected(chain: Chain | undefined): void {
    this.chain = chain;
    if (chain && this.wanted !== undefined && !this.challenge.records[this.wanted]) void this.open(this.wanted);
  }

  async read(chain: Chain, block: number): Promise<() => void> {
    const results = await readResults(this.challenge.version, this.results, chain, block);
    await readHandles(this.challenge, results, chain);
    return () => {
      if (results === this.results) return;
      this.results = results;
      this.show();
    };
  }

  private show(): void {
    this.leaders.replaceChildren(...leaderboard(this.results, this.challenge.handles));
    this.map.replaceChildren(
      ...heatMap(this.results, (match) => {
        void this.open(match).then(() => {
          this.battle.view.scrollIntoView({ block: "nearest" });
        });
      }),
    );
  }

  private async open(match: number): Promise<void> {
    this.wanted = match;
    try {
      const record =
        this.challenge.records[match]?.map((word) => BigInt(word)) ??
        (this.chain && (await readRecord(match, this.chain)));
      if (this.wanted !== match) return;
      const [a, b] = entrantsOf(match);
      if (record) this.battle.show(match, record, [nameOf(this.results.entrants[a]), nameOf(this.results.entrants[b])]);
      else this.battle.tell(say("battleNotHeld"));
    } catch (error) {
      this.battle.tell(problemText(error));
    }
  }
}
