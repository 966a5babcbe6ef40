// The pages that the command line exports, in a real browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, afterEach, before, describe, it } from "node:test";
import { Stage } from "./stage.mjs";

const stage = new Stage();
const markup = "</script><img src=x>%5&amp;";
const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const seek = (page, position) => page.getByRole("slider").fill(String(position));
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > 360);

/** The live cells as the canvas shows them, by position. */
const cellsShown = (page, side) =>
  page.evaluate((count) => {
    const canvas = document.querySelector("canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const middle = (index) => Math.floor(((index + 0.5) * width) / count);
    const isLive = (cell) => data[4 * (middle(Math.floor(cell / count)) * width + middle(cell % count))] < 200;
    return [...Array(count * count).keys()].filter(isLive);
  }, side);

async function cellsOnChain(world) {
  const words = (await stage.rpc("eth_call", { to: world, data: "0x374aed97" }, "latest")).slice(130).match(/.{64}/g);
  const isLive = (cell) => (BigInt(`0x${words[cell >> 8]}`) >> BigInt(cell & 255)) & 1n;
  return [...Array(256 * words.length).keys()].filter(isLive);
}

const stepAsVisitor = (world) => stage.rpc("eth_sendTransaction", { from: stage.visitor, to: world, data: "0xe25fe175" });

describe("the page to share", () => {
  before(async () => {
    await stage.start();
    writeFileSync(`${stage.folder}/r.rle`, "x = 3, y = 3\nb2o$2o$bo!\n");
  });
  after(() => stage.stop());
  afterEach(async () => {
    for (const context of stage.browser.contexts()) await context.close();
    stage.requests = [];
    assert.deepEqual(stage.errors.splice(0), []);
  });

  for (const [side, rule] of [[32, "B3/S23"], [64, "B0245/S14"]]) {
    it(`replays a world of ${rule} as the chain ran it, and as it will`, async () => {
      const { world } = await stage.send("chain", "deploy", "--size", String(side), "--rule", rule);
      const boards = new Map([[0, await cellsOnChain(world)]]);
      await stage.send("chain", "step", world, "-g", "45");
      boards.set(45, await cellsOnChain(world));
      await stage.send("chain", "set", world, "r.rle");
      boards.set(46, await cellsOnChain(world));
      await stage.send("chain", "step", world);
      boards.set(47, await cellsOnChain(world));
      await stage.read("chain", "get", world, "-o", "world.html");
      await stage.send("chain", "step", world, "-g", "60");
      boards.set(107, await cellsOnChain(world));

      const page = await stage.open("world.html");
      assert.equal(await page.textContent("#generation"), "46");
      for (const [position, cells] of boards) {
        await seek(page, position);
        assert.deepEqual(await cellsShown(page, side), cells, `at position ${position}`);
      }
      assert.equal(await page.textContent("#generation"), "106");
      assert.match(await page.textContent(".figures"), /A preview/);

      await stage.read("chain", "get", world, "--generation", "20", "-o", "past.html");
      assert.equal(await (await stage.open("past.html")).textContent("#generation"), "20");
    });
  }

  it("plays by itself on a phone, holds no secret, and contacts nothing until asked", async () => {
    const { world } = await stage.send("chain", "deploy");
    await stage.read("chain", "get", world, "-o", "world.html");
    const html = readFileSync(`${stage.folder}/world.html`, "utf8");
    for (const secret of ["private-key-of-the-node", "127.0.0.1", "1".repeat(64), stage.folder])
      assert.ok(!html.includes(secret), secret);

    const page = await stage.open("world.html", { ...phone, reducedMotion: "no-preference" });
    const wallet = await stage.addWallets(page, "Only");
    await page.waitForFunction(() => Number(document.getElementById("generation").textContent) > 4);
    assert.equal(await overflows(page), false);
    assert.deepEqual(wallet.asked, []);
    assert.deepEqual(stage.requests.filter((url) => !url.endsWith("world.html")), []);

    await stage.follow(page);
    await page.getByText("The latest board").waitFor();
    await stepAsVisitor(world);
    await page.locator("#generation", { hasText: /^1$/ }).waitFor();
    assert.deepEqual(await cellsShown(page, 32), await cellsOnChain(world));
  });

  it("refuses a bad URL, another chain and other code", async () => {
    const { world } = await stage.send("chain", "deploy");
    await stage.read("chain", "get", world, "-o", "world.html");
    const page = await stage.open("world.html");
    await stage.follow(page, stage.url.replace("//", "//user:secret@"));
    await page.getByText("has no user name or password").waitFor();
    await stage.rpc("anvil_setChainId", 5);
    await stage.follow(page, stage.url.replace("http://", ""));
    await page.getByText("That is chain 5, and this page is about chain 31337.").waitFor();
    await stage.rpc("anvil_setChainId", 31337);

    const wallet = await stage.addWallets(page, "Only");
    await page.getByText("Use a wallet", { exact: true }).click();
    await page.getByText("Live, at block").waitFor();
    // This code accepts any payment.
    await stage.rpc("anvil_setCode", world, "0x00");
    await page.getByLabel("Amount in ETH").fill("1");
    await page.getByText("Give 1 ETH").click();
    await page.getByText("That chain does not have this contract.").waitFor();
    assert.ok(!wallet.asked.includes("eth_sendTransaction"));
  });

  it("lets a visitor's wallet step for the reward, and give", async () => {
    const { world } = await stage.send("chain", "deploy", "--name", markup);
    await stage.send("chain", "endow", world, "1", "--reward", "0.25", "--interval", "3600");
    await stage.read("chain", "get", world, "-o", "world.html");
    const page = await stage.open("world.html", phone);
    await page.getByText("Use a wallet", { exact: true }).click();
    await page.getByText("This browser offers no wallet").waitFor();
    const wallet = await stage.addWallets(page, "First", markup);
    await page.getByText("Use a wallet", { exact: true }).click();
    await page.getByRole("button", { name: markup }).click();
    await page.getByText("The owner can take the fund back").waitFor();
    assert.equal(await page.textContent("h1"), markup);
    await stage.send("chain", "lock", world);
    await page.getByText("The fund is locked for good").waitFor();

    wallet.declines = true;
    await page.getByText("Step, and earn 0.25 ETH").click();
    await page.getByText("You declined in the wallet.").waitFor();
    assert.equal(wallet.chain, "0x7a69");
    wallet.declines = false;
    await page.getByText("Step, and earn 0.25 ETH").click();
    await page.getByText("You stepped the world, and earned 0.25 ETH.").waitFor();
    await page.getByText("Step, for no reward").click();
    await page.locator("#generation", { hasText: /^2$/ }).waitFor();

    await page.getByLabel("Amount in ETH").fill("1e3");
    await page.getByRole("button", { name: "Give" }).click();
    await page.getByText("Write an amount above zero").waitFor();
    await page.getByLabel("Amount in ETH").fill("1,500");
    await page.getByRole("button", { name: "Give" }).click();
    await page.getByText("Write “1500” if it has thousands, or “1.500” if").waitFor();
    await page.getByLabel("Amount in ETH").fill("0,000000000000000001");
    await page.getByRole("button", { name: "Give" }).click();
    await page.getByText("0.750000000000000001 ETH").waitFor();
    assert.equal(await overflows(page), false);
    const { generation, fund_wei } = await stage.read("chain", "get", world);
    assert.deepEqual([generation, fund_wei], ["2", "750000000000000001"]);
  });

  it("warns a giver, and an owner who locks, of a reward that is far too large or too small", async () => {
    const { world } = await stage.send("chain", "deploy");
    await stage.send("chain", "endow", world, "0.001", "--reward", "100", "--interval", "1");
    await stage.read("chain", "get", world, "-o", "world.html");
    const page = await stage.open("world.html");
    await stage.addWallets(page, "Only");
    await page.getByText("Use a wallet", { exact: true }).click();
    await page.getByLabel("Amount in ETH").fill("1");
    await page.getByText("The next step takes the whole fund").waitFor();
    await stage.send("chain", "endow", world, "0", "--reward", "0.000000001", "--interval", "1");
    await page.getByText("so nobody gains by stepping").waitFor();
    await page.getByText("The fund then pays for 1,001,000,000 steps.").waitFor();
    await stage.send("chain", "renounce", world);
    assert.match(stage.lastWarnings, /stranded for good/);
  });

  const enter = async (challenge, strategy, profile, name = strategy) => {
    const { bot } = await stage.send("arena", "deploy-bot", strategy, "--profile", profile, "--name", name);
    await stage.send("arena", "register", challenge, bot, "--profile", profile);
    return bot;
  };
  const leadersShown = (page) =>
    page.$$eval(".leaders li", (rows) => rows.map((row) => [...row.children].map((part) => part.textContent)));

  it("shows a leaderboard and its battles, and follows it to what the command line says", async () => {
    const rules = ["--turns", "260", "--payoffs", "-1,-3,0,-2", "--name", markup, "--profile", "ada"];
    const { challenge } = await stage.send("arena", "create", ...rules);
    await enter(challenge, "tit-for-tat", "ada", markup);
    await enter(challenge, "alternator", "ada");
    const [first] = (await stage.send("arena", "play", challenge)).matches;
    await stage.read("arena", "export", challenge, "-o", "leaders.html");

    const page = await stage.open("leaders.html", phone);
    assert.equal(await page.textContent("h1"), markup);
    assert.equal(await page.locator("img").count(), 1);
    await page.getByTitle(markup).filter({ hasText: String(first.score_a) }).click();
    assert.deepEqual(await page.locator(".side b").allTextContents(), [first.score_a, first.score_b].map(String));
    assert.deepEqual(await page.locator(".side bdi").allTextContents(), [markup, "alternator"]);
    assert.equal(await overflows(page), false);

    await stage.follow(page);
    await enter(challenge, "defector", "bo");
    await enter(challenge, "defector", "bo", "twin");
    await page.getByText("Provisional").waitFor();
    const last = (await stage.send("arena", "play", challenge)).matches.find(({ match }) => match === 2);
    await page.getByText("Provisional").waitFor({ state: "detached" });
    const { standings } = await stage.read("arena", "standings", challenge);
    assert.deepEqual(
      await leadersShown(page),
      standings.map(({ rank, name, score, profile }) => [String(rank), name, score.toLocaleString("en"), `@${profile}`]),
    );
    await page.getByTitle(/^alternator .* defector$/).click();
    await page.locator(".side bdi", { hasText: "defector" }).waitFor();
    assert.deepEqual(await page.locator(".side b").allTextContents(), [last.score_a, last.score_b].map(String));
  });

  it("replays a duel to the cells that the contract counted", async () => {
    const { challenge } = await stage.send("arena", "create", "--game", "duel", "--profile", "ada");
    const bots = [await enter(challenge, "duel-random", "ada"), await enter(challenge, "duel-planner", "ada")];
    await stage.send("arena", "play", challenge);
    await assert.rejects(stage.read("arena", "battle", challenge, ...bots, "-o", "a.csv"), /ends in \.html/);
    const battle = await stage.read("arena", "battle", challenge, ...bots, "-o", "battle.html");
    const page = await stage.open("battle.html");
    assert.deepEqual(await page.locator(".side b").allTextContents(), [battle.score_a, battle.score_b].map(String));
    let end = -1;
    for (const { moves, cells_a, cells_b } of battle.games) {
      await seek(page, (end += moves.length + 1));
      assert.deepEqual(await page.locator(".side small").allTextContents(), [`cells: ${cells_a}`, `cells: ${cells_b}`]);
    }
  });
});
