import { Problem } from "./text";

/** The call data of a function whose arguments are all numbers. */
export function callData(selector: string, ...values: (number | bigint)[]): string {
  return selector + values.map((value) => value.toString(16).padStart(64, "0")).join("");
}

export function quantity(value: number | bigint): string {
  return `0x${value.toString(16)}`;
}

export function bits(word: bigint, first: number, width: number): bigint {
  return BigInt.asUintN(width, word >> BigInt(first));
}

/** A contract's answer, read as 32-byte words from some place in it. */
export class Words {
  constructor(
    private readonly hex: string,
    private readonly start = "0x".length,
  ) {}

  at(index: number): bigint {
    return BigInt(`0x${this.digits(index * 64, 64)}`);
  }

  number(index: number): number {
    return Number(BigInt.asIntN(256, this.at(index)));
  }

  /** The tuple, list or text whose offset is in that word. */
  behind(index: number): Words {
    return new Words(this.hex, this.start + 2 * this.number(index));
  }

  list<Item>(read: (items: Words, index: number) => Item): Item[] {
    const items = new Words(this.hex, this.start + 64);
    // Each item takes a word at least, so this refuses a false length before anything is made.
    items.digits(0, this.number(0) * 64);
    return Array.from({ length: this.number(0) }, (_, index) => read(items, index));
  }

  numbers(): bigint[] {
    return this.list((items, index) => items.at(index));
  }

  text(): string {
    const pairs = this.digits(64, 2 * this.number(0)).match(/../g) ?? [];
    return new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)));
  }

  private digits(offset: number, count: number): string {
    const first = this.start + offset;
    if (first < 0 || count < 0 || first + count > this.hex.length) throw new Problem("badAnswer");
    return this.hex.slice(first, first + count);
  }
}
