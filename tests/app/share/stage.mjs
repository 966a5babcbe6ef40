// An Anvil, the command line with a funded account, and Debian's Chromium.

import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export class Stage {
  folder = mkdtempSync(`${tmpdir()}/lifechain-page-`);
  /** What the pages have requested, and the errors that they have raised. */
  requests = [];
  errors = [];

  async start() {
    const packages = `${root}/chain/contracts/node_modules/@foundry-rs`;
    const native = readdirSync(packages).find((name) => name.startsWith("anvil-"));
    this.anvil = spawn(`${packages}/${native}/bin/anvil`, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
    this.url = await new Promise((resolve) =>
      createInterface(this.anvil.stdout).on("line", (line) => {
        if (line.startsWith("Listening on ")) resolve(`http://${line.split(" ")[2]}`);
      }),
    );
    const account = readFileSync(`${root}/tests/support/SampleAccount.h`, "utf8");
    const keystore = /R"\((.*)\)"/s.exec(account)[1];
    writeFileSync(`${this.folder}/key.json`, keystore);
    writeFileSync(`${this.folder}/password`, /samplePassword = "(.*)"/.exec(account)[1]);
    this.owner = `0x${JSON.parse(keystore).address}`;
    await this.rpc("anvil_setBalance", this.owner, `0x${(10n ** 21n).toString(16)}`);
    [this.visitor] = await this.rpc("eth_accounts");
    // With no proxy and no name resolution, the browser can reach nothing but this computer.
    this.browser = await chromium.launch({
      executablePath: "/usr/bin/chromium",
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
  }

  async stop() {
    await this.browser?.close();
    this.anvil?.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async answer(method, params) {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await fetch(this.url, { method: "POST", headers: { "Content-Type": "application/json" }, body })).json();
  }

  async rpc(method, ...params) {
    const { result, error } = await this.answer(method, params);
    if (error) throw new Error(error.message);
    return result;
  }

  async read(...words) {
    const folders = ["CONFIG", "DATA", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, `${this.folder}/${kind}`]);
    const env = { ...process.env, ...Object.fromEntries(folders), LC_ALL: "C.UTF-8", LANGUAGE: "" };
    const all = [...words, "--rpc", `${this.url}/?key=private-key-of-the-node`, "--json"];
    const { stdout, stderr } = await promisify(execFile)(process.env.LIFECHAIN_CLI, all, { cwd: this.folder, env });
    this.lastWarnings = stderr;
    return JSON.parse(stdout);
  }

  send(...words) {
    return this.read(...words, "--keystore", "key.json", "--password-file", "password", "--yes");
  }

  async open(name, options = {}) {
    const page = await this.browser.newPage({ reducedMotion: "reduce", ...options });
    page.setDefaultTimeout(60_000);
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    await page.goto(pathToFileURL(`${this.folder}/${name}`).href);
    return page;
  }

  async follow(page, url = this.url) {
    await page.getByLabel("Node URL").fill(url);
    await page.keyboard.press("Enter");
  }

  /** Announces wallets by EIP-6963. They forward to Anvil, and start on another chain. */
  async addWallets(page, ...names) {
    const wallet = { asked: [], chain: "0x1", declines: false };
    await page.exposeFunction("askWallet", (method, params) => {
      wallet.asked.push(method);
      if (method === "eth_requestAccounts") return { result: [this.visitor] };
      if (method === "eth_chainId") return { result: wallet.chain };
      if (method === "eth_sendTransaction" && wallet.declines) return { error: { code: 4001, message: "Rejected" } };
      if (method !== "wallet_switchEthereumChain") return this.answer(method, params ?? []);
      wallet.chain = params[0].chainId;
      return { result: null };
    });
    await page.addInitScript((all) => {
      const request = async ({ method, params }) => {
        const { result, error } = await window.askWallet(method, params);
        if (error) throw error;
        return result;
      };
      addEventListener("eip6963:requestProvider", () => {
        for (const name of all) {
          const detail = { info: { uuid: name, name, icon: "", rdns: "test" }, provider: { request } };
          dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail }));
        }
      });
    }, names);
    await page.reload();
    return wallet;
  }
}
