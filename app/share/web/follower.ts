import { Chain, nodeAt } from "./chain";
import { Notice, button, element, form, section } from "./dom";
import { held } from "./held";
import { problemText, say } from "./text";
import { Wallet } from "./wallet";

/** What a page does to keep up with the chain. */
export interface Followed {
  /** Called with undefined when the visitor stops following. */
  connected(chain: Chain | undefined): void;
  /** Reads the chain at that block, and gives what shows it. */
  read(chain: Chain, block: number): Promise<() => void>;
}

/** The panel that connects a node or a wallet, and then reads each new block. */
export class Follower {
  readonly view: HTMLElement;
  private readonly status = element("p", "muted", say("asOf", held.subject.block));
  private readonly notice = new Notice();
  private readonly wallets = element("div", "row wrap");
  private readonly choices: HTMLElement;
  private readonly stop = button(say("stopFollowing"), "", () => {
    this.use(undefined);
  });
  private chain: Chain | undefined;
  private block = held.subject.block;

  constructor(private readonly page: Followed) {
    const url = Object.assign(element("input"), { inputMode: "url" });
    this.wallets.append(button(say("findWallet"), "primary", () => void this.offerWallets()));
    this.choices = element(
      "div",
      "column",
      element("p", "", say("followHelp")),
      this.wallets,
      form(url, say("nodeUrl"), element("button", "", say("follow")), () => {
        void this.connect(() => new Chain(nodeAt(url.value)));
      }),
    );
    this.stop.hidden = true;
    this.status.id = "status";
    this.view = section(say("followTitle"), this.status, this.choices, this.stop, this.notice.view);
  }

  private async offerWallets(): Promise<void> {
    const found = await Wallet.findAll();
    const [only] = found;
    if (!only) this.notice.tell(say("noWallet"), "failure");
    else if (found.length === 1) await this.connect(() => only);
    else this.wallets.replaceChildren(...found.map((one) => button(one.name, "", () => void this.connect(() => one))));
  }

  private async connect(make: () => Chain): Promise<void> {
    try {
      const chain = make();
      await chain.check();
      this.use(chain);
      await this.follow(chain);
    } catch (error) {
      this.notice.tell(problemText(error), "failure");
    }
  }

  private use(chain: Chain | undefined): void {
    this.chain = chain;
    this.choices.hidden = chain !== undefined;
    this.stop.hidden = chain === undefined;
    this.notice.tell("");
    this.status.textContent = say("asOf", this.block);
    this.page.connected(chain);
  }

  private async follow(chain: Chain): Promise<void> {
    let shown: number | undefined;
    while (this.chain === chain) {
      // A tab that nobody looks at spends none of the node's quota.
      if (!document.hidden) shown = await this.catchUp(chain, shown);
      await new Promise((resume) => setTimeout(resume, held.subject.chain.isLocal ? 500 : 6000));
    }
  }

  /** Gives the block that is then shown, or undefined after a failure. */
  private async catchUp(chain: Chain, shown: number | undefined): Promise<number | undefined> {
    try {
      const block = await chain.blockNumber();
      if (block === shown) return shown;
      const show = await this.page.read(chain, block);
      // A wallet can be switched to another chain at any time.
      if (chain instanceof Wallet) await chain.checkId();
      if (this.chain !== chain) return undefined;
      show();
      this.block = block;
      this.notice.tell("");
      this.status.textContent = say("live", block);
      return block;
    } catch (error) {
      if (this.chain === chain) {
        this.notice.tell(problemText(error), "failure");
        this.status.textContent = say("asOf", this.block);
      }
      return undefined;
    }
  }
}
