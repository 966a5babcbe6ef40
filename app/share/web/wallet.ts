import { quantity } from "./abi";
import { Chain, type Provider } from "./chain";
import { held } from "./held";
import { Problem, printable } from "./text";

export interface Receipt {
  status: string;
  logs: { address: string; topics: string[]; data: string }[];
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** A browser wallet. It holds the key, shows the fee, and asks its user before it sends. */
export class Wallet extends Chain {
  constructor(
    readonly name: string,
    provider: Provider,
  ) {
    super(provider);
  }

  /** Those that answer EIP-6963's call, or else the one that a phone's wallet puts in its own browser. */
  static async findAll(): Promise<Wallet[]> {
    const found = new Map<string, Wallet>();
    const take = (event: Event): void => {
      const { info, provider } = (event as CustomEvent<{ info: { uuid: string; name: string }; provider: Provider }>)
        .detail;
      found.set(info.uuid, new Wallet(printable(info.name), provider));
    };
    addEventListener("eip6963:announceProvider", take);
    dispatchEvent(new Event("eip6963:requestProvider"));
    await pause(200);
    removeEventListener("eip6963:announceProvider", take);
    const { ethereum } = globalThis as { ethereum?: Provider };
    return found.size === 0 && ethereum ? [new Wallet("", ethereum)] : [...found.values()];
  }

  /** Also asks for an account, and to switch to the page's chain. */
  override async check(): Promise<void> {
    await this.account();
    const id = held.subject.chain.id;
    if (BigInt(await this.ask("eth_chainId")) !== BigInt(id)) {
      await this.provider
        .request({ method: "wallet_switchEthereumChain", params: [{ chainId: quantity(BigInt(id)) }] })
        .catch((error: unknown) => {
          throw (Object(error) as { code?: unknown }).code === 4902 ? new Problem("unknownChain", id) : error;
        });
    }
    await super.check();
  }

  /** Sends to the page's contract, and gives the transaction's hash. */
  async send(data: string, value = 0n): Promise<string> {
    // The user can have changed the network or the account since the last time.
    await this.check();
    const call = { from: await this.account(), to: held.subject.address, data, value: quantity(value) };
    // The world can move before this is mined, and the step then cost a little more.
    const gas = quantity((BigInt(await this.ask("eth_estimateGas", call)) * 5n) / 4n);
    return this.ask("eth_sendTransaction", { ...call, gas, chainId: quantity(BigInt(held.subject.chain.id)) });
  }

  /** Gives up after five minutes, since a transaction that the wallet has replaced never has a receipt. */
  async receiptOf(hash: string): Promise<Receipt> {
    for (let waited = 0; waited < 300; ++waited) {
      // The transaction is on its way, so a failure here must not read as if it had not been sent.
      const receipt = (await this.provider
        .request({ method: "eth_getTransactionReceipt", params: [hash] })
        .catch(() => null)) as Receipt | null;
      if (receipt && Number(receipt.status) === 0) throw new Problem("reverted");
      if (receipt) return receipt;
      await pause(1000);
    }
    throw new Problem("notMined");
  }

  private async account(): Promise<string | undefined> {
    return ((await this.provider.request({ method: "eth_requestAccounts" })) as string[])[0];
  }
}
