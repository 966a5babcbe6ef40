import { Words, quantity } from "./abi";
import { held } from "./held";
import { Problem } from "./text";

/** EIP-1193's interface, which wallets offer. */
export interface Provider {
  request(question: { method: string; params?: unknown[] }): Promise<unknown>;
}

export function nodeAt(text: string): Provider {
  const given = text.trim();
  // As in the window, a bare host means plain HTTP on this computer, and otherwise HTTPS.
  const isNear = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/i.test(given);
  const isHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(given);
  const url = (isNear ? "http://" : isHost ? "https://" : "") + given;
  // The browser would refuse a password too, but with the whole URL in its message.
  if (!/^https?:\/\/[^\s/@]+(\/\S*)?$/i.test(url)) throw new Problem("badUrl");
  return {
    async request({ method, params = [] }): Promise<unknown> {
      const reply = (await fetch(url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
        credentials: "omit",
        signal: AbortSignal.timeout(30_000),
      })
        .then((response) => response.json())
        .catch(() => {
          throw new Problem("unreachable");
        })) as { result?: unknown; error?: { message?: string } } | null;
      if (reply?.error) throw new Error(reply.error.message);
      return reply?.result;
    },
  };
}

/** The chain that the page is about, through a node or a wallet. */
export class Chain {
  constructor(readonly provider: Provider) {}

  /** For a method that answers in hex. */
  async ask(method: string, ...params: unknown[]): Promise<string> {
    const answer = await this.provider.request({ method, params });
    if (typeof answer !== "string" || !/^0x[0-9a-f]*$/i.test(answer)) throw new Problem("badAnswer");
    return answer;
  }

  async blockNumber(): Promise<number> {
    return Number(await this.ask("eth_blockNumber"));
  }

  async call(data: string, block?: number, to = held.subject.address): Promise<Words> {
    return new Words(await this.ask("eth_call", { to, data }, block === undefined ? "latest" : quantity(block)));
  }

  async checkId(): Promise<void> {
    const id = String(BigInt(await this.ask("eth_chainId")));
    if (id !== held.subject.chain.id) throw new Problem("otherChain", id, held.subject.chain.id);
  }

  /** Local chains share their ids, so the code is compared too. */
  async check(): Promise<void> {
    await this.checkId();
    const code = await this.ask("eth_getCode", held.subject.address, "latest");
    if (code.toLowerCase() !== held.subject.code) throw new Problem("otherCode");
  }
}
