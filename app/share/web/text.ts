import { held } from "./held";

export type Word = keyof typeof held.words;

const weiInCoin = 10n ** 18n;
const numbers = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
const decimalMark = numbers.format(0.5).charAt(1);

/** The wording in the page's language, with `%1` and so on filled in. */
export function say(word: Word, ...values: (string | number | bigint)[]): string {
  return held.words[word].replace(/%(\d)/g, (_, place: string) => {
    const value = values[Number(place) - 1] ?? "";
    return typeof value === "string" ? value : figure(value);
  });
}

export function figure(value: number | bigint): string {
  return numbers.format(value);
}

export function joined(...parts: string[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Replaces what would hide or reorder the text around a stranger's. */
export function printable(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd").trim();
}

/** Exact, and with the coin's name. */
export function amountText(wei: bigint): string {
  const fraction = String(wei % weiInCoin).padStart(18, "0").replace(/0+$/, "");
  return `${String(wei / weiInCoin)}${fraction && decimalMark + fraction} ${held.subject.chain.coin}`;
}

/** As in the window: the mark in 1,500 may be one of thousands, unless it is the language's decimal mark. */
export function ambiguityOf(text: string): Problem | undefined {
  const [typed, whole = "", mark, rest = ""] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(text.trim()) ?? [];
  if (!typed || mark === decimalMark) return undefined;
  return new Problem("ambiguousAmount", typed, whole + rest, whole + decimalMark + rest);
}

/** A point or a comma is the decimal mark. Gives nothing for zero, or for an ambiguous amount. */
export function parseAmount(text: string): bigint | undefined {
  if (ambiguityOf(text)) return undefined;
  const [, whole = "", fraction = ""] = /^(\d{0,30})(?:[.,](\d{0,18}))?$/.exec(text.trim()) ?? [];
  return BigInt(whole + fraction.padEnd(18, "0")) || undefined;
}

/** An error whose message is worded for the visitor. */
export class Problem extends Error {
  constructor(word: Word, ...values: string[]) {
    super(say(word, ...values));
  }
}

export function problemText(error: unknown): string {
  if (error instanceof Problem) return error.message;
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  // EIP-1193's code for a request that the user has rejected.
  if (code === 4001) return say("declined");
  return say("nodeSaid", printable(String(message ?? error)).slice(0, 300));
}
