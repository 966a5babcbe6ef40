import { Notice, button, element, form, section } from "../dom";
import { type HeldFund, type HeldWorld, held } from "../held";
import { Problem, ambiguityOf, amountText, parseAmount, problemText, say } from "../text";
import type { Receipt, Wallet } from "../wallet";
import { endowCall, offerOf, readFund, rewardIn, stepCall } from "./contract";

/** A world's fund, and the buttons with which a visitor's wallet steps the world or gives to it. */
export class FundPanel {
  readonly view: HTMLElement;
  private readonly figures = element("dl");
  private readonly kind = element("p");
  private readonly outlook = element("p");
  private readonly shortfall = element("p", "warning");
  private readonly help = element("p", "muted");
  private readonly notice = new Notice();
  private readonly step = button("", "primary", () => void this.act((wallet) => this.sendStep(wallet)));
  private readonly amount = Object.assign(element("input"), { inputMode: "decimal" });
  private readonly give = element("button");
  private readonly gift = form(this.amount, say("amount", held.subject.chain.coin), this.give, () => {
    void this.act((wallet) => this.sendGift(wallet));
  });
  private endowment: HeldFund | null;
  private wallet: Wallet | undefined;
  /** The reward that the button names. */
  private offer = 0n;
  private stepCost: bigint | undefined;
  private isBusy = false;

  constructor(private readonly world: HeldWorld) {
    this.endowment = world.endowment;
    this.gift.classList.add("wrap");
    const actions = [this.step, this.gift, this.outlook, this.help, this.notice.view];
    this.view = section(say("fundTitle"), this.figures, this.kind, this.shortfall, ...actions);
    const refresh = (): void => {
      this.refresh();
    };
    this.amount.addEventListener("input", refresh);
    // A reward falls due with time, and not only with a block.
    setInterval(refresh, 1000);
    refresh();
  }

  use(wallet: Wallet | undefined): void {
    this.wallet = wallet;
    this.refresh();
  }

  show(endowment: HeldFund, gasPrice: bigint): void {
    this.endowment = endowment;
    this.stepCost = gasPrice * BigInt(this.world.stepGas);
    this.refresh();
  }

  private refresh(): void {
    const { endowment, wallet } = this;
    this.figures.hidden = !endowment;
    if (endowment) {
      const reward = BigInt(endowment.reward);
      const terms = reward > 0n ? say("rewardEvery", amountText(reward), endowment.interval) : say("noReward");
      const texts = [say("fund"), amountText(BigInt(endowment.fund)), say("reward"), terms];
      if (texts.join("") !== this.figures.textContent)
        this.figures.replaceChildren(...texts.map((text, index) => element(index % 2 ? "dd" : "dt", "", text)));
      const kind = !this.world.isOurCode ? "foreignCode" : endowment.isLocked ? "fundLocked" : "fundOpen";
      Object.assign(this.kind, { textContent: say(kind), className: kind === "fundLocked" ? "" : "warning" });
    }
    this.offer = this.world.isOurCode ? offerOf(endowment) : 0n;
    this.step.textContent = this.offer > 0n ? say("stepFor", amountText(this.offer)) : say("step");
    const amount = parseAmount(this.amount.value);
    this.give.textContent = amount ? say("giveAmount", amountText(amount)) : say("give");
    this.step.hidden = !wallet;
    this.gift.hidden = !wallet || !endowment || !this.world.isOurCode;
    this.step.disabled = this.give.disabled = this.isBusy;
    const takesGifts = endowment && this.world.isOurCode;
    this.help.textContent = say(wallet ? "payGas" : takesGifts ? "needsWallet" : "needsWalletToStep");
    if (takesGifts) this.showOutlook(endowment, amount);
  }

  /** Even a locked fund can be lost to a giver: at once to a huge reward, or for ever to a tiny one. */
  private showOutlook(endowment: HeldFund, gift: bigint | undefined): void {
    const { stepCost } = this;
    const reward = BigInt(endowment.reward);
    // Two digits say enough of a price that changes with each block.
    const unit = 10n ** BigInt(Math.max(String(stepCost).length - 2, 0));
    this.shortfall.textContent = stepCost && reward <= stepCost ? say("noGain", amountText((stepCost / unit) * unit)) : "";
    const steps = gift && reward ? (BigInt(endowment.fund) + gift + reward - 1n) / reward : 0n;
    this.outlook.className = steps === 1n ? "warning" : "";
    this.outlook.textContent = steps === 0n ? "" : steps === 1n ? say("takenAtOnce") : say("lasts", steps);
  }

  /** `work` gives the words for its success. */
  private async act(work: (wallet: Wallet) => Promise<string>): Promise<void> {
    if (!this.wallet || this.isBusy) return;
    this.isBusy = true;
    try {
      const done = work(this.wallet);
      this.refresh();
      this.notice.tell(await done);
    } catch (error) {
      this.notice.tell(problemText(error), "failure");
    }
    this.isBusy = false;
    this.refresh();
  }

  private async sendStep(wallet: Wallet): Promise<string> {
    const { offer } = this;
    await wallet.check();
    if (offer > 0n && offerOf(await readFund(this.world, wallet)) < offer) throw new Problem("rewardGone");
    const earned = rewardIn(await this.transact(wallet, stepCall(offer)));
    return earned > 0n ? say("earned", amountText(earned)) : say("stepped");
  }

  private async sendGift(wallet: Wallet): Promise<string> {
    const amount = parseAmount(this.amount.value);
    if (!amount) throw ambiguityOf(this.amount.value) ?? new Problem("badAmount");
    await this.transact(wallet, endowCall, amount);
    this.amount.value = "";
    return say("given", amountText(amount));
  }

  private async transact(wallet: Wallet, data: string, value?: bigint): Promise<Receipt> {
    this.notice.tell(say("confirm"));
    const hash = await wallet.send(data, value);
    this.notice.tell(say("waiting"));
    return wallet.receiptOf(hash);
  }
}
