// Stands in front of Anvil, whose own state file is written only now and then, and not atomically. Every block goes
// into a log before any answer can reveal it, and a launch mines the log again. So a kill loses nothing that was seen.
//
// The log is JSON, a record a line: a header, then blocks and the requests that change state without one.
"use strict";

const fs = require("fs");
const http = require("http");

const [port, anvilPort, logPath, launchId] = process.argv.slice(1);
const agent = new http.Agent({ keepAlive: true });

// These leave no mark but blocks, which hold their own times and fees.
const passed = new RegExp("^((eth|net|web3|debug|trace|txpool|ots|erigon)_\\w+|(anvil|hardhat|evm)_" +
    "(metadata|nodeInfo|mine|[gs]etAutomine|setIntervalMining|increaseTime|setNextBlock(Timestamp|BaseFeePerGas)))$");
const logged = /^((anvil|hardhat)_set(Balance|Code|Nonce|StorageAt)|(anvil|evm)_(snapshot|revert))$/;

function post(request) {
    return new Promise((resolve, reject) => {
        const options = { host: "127.0.0.1", port: anvilPort, method: "POST", agent };
        http.request({ ...options, headers: { "content-type": "application/json" } }, (reply) => resolve(bodyOf(reply)))
            .on("error", reject)
            .end(JSON.stringify(request));
    });
}

async function bodyOf(stream) {
    const chunks = [];
    for await (const chunk of stream)
        chunks.push(chunk);
    return Buffer.concat(chunks).toString();
}

async function ask(method, ...params) {
    const { result, error } = JSON.parse(await post({ jsonrpc: "2.0", id: 1, method, params }));
    if (error)
        throw new Error(`${method}: ${error.message}`);
    return result;
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

let log;
let lastBlock = 0;
let queue = Promise.resolve();

// Runs work after all that came before. If the log cannot be written, the node must not go on.
function inTurn(work) {
    queue = queue.then(work).catch(die);
    return queue;
}

function die(error) {
    console.error(String(error));
    process.exit(1);
}

function append(records) {
    if (records.length === 0)
        return;
    fs.writeFileSync(log, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
    fs.fdatasyncSync(log);
}

async function recordBlocks() {
    const records = [];
    for (const newest = Number(await ask("eth_blockNumber")); lastBlock < newest; ++lastBlock) {
        const block = await ask("eth_getBlockByNumber", `0x${(lastBlock + 1).toString(16)}`, false);
        const transactions = await Promise.all(block.transactions.map((hash) => ask("debug_getRawTransaction", hash)));
        records.push({ time: Number(block.timestamp), baseFee: block.baseFeePerGas, transactions });
    }
    append(records);
}

async function replay() {
    const whole = fs.readFileSync(logPath);
    // A kill may have cut the last record short. Nobody was told of that one.
    const length = whole.lastIndexOf("\n") + 1;
    fs.truncateSync(logPath, length);
    log = fs.openSync(logPath, "a");
    const { genesis } = JSON.parse(whole.toString("utf8", 0, whole.indexOf("\n")));
    if (Number((await ask("eth_getBlockByNumber", "0x0", false)).timestamp) !== genesis)
        throw new Error("EADDRINUSE: another node has taken Anvil's port");
    await ask("evm_setAutomine", false);
    let latest = 0;
    for (let start = whole.indexOf("\n") + 1, end; start < length; start = end + 1) {
        end = whole.indexOf("\n", start);
        const { method, params, time, baseFee, transactions } = JSON.parse(whole.toString("utf8", start, end));
        console.log("Replaying");
        if (method) {
            await ask(method, ...params);
            continue;
        }
        await ask("anvil_setNextBlockBaseFeePerGas", baseFee);
        for (const transaction of transactions)
            await ask("eth_sendRawTransaction", transaction);
        await ask("evm_setNextBlockTimestamp", time);
        await ask("evm_mine");
        latest = time;
    }
    await ask("evm_setTime", Math.max(latest, Math.floor(Date.now() / 1000)));
    await ask("evm_setAutomine", true);
    lastBlock = Number(await ask("eth_blockNumber"));
}

// Anvil answers a transaction before it mines it.
async function untilMined() {
    for (let tries = 0; tries < 1000 && await ask("anvil_getAutomine"); ++tries) {
        if (Number((await ask("txpool_status")).pending) === 0)
            return;
        await pause(2);
    }
}

async function answer(request) {
    const { id = null, method, params = [] } = request ?? {};
    if (method === "net_version")
        return JSON.stringify({ jsonrpc: "2.0", id, result: launchId });
    if (logged.test(method)) {
        return inTurn(async () => {
            await recordBlocks();
            const reply = await post(request);
            if (!JSON.parse(reply).error)
                append([{ method, params }]);
            lastBlock = Math.min(lastBlock, Number(await ask("eth_blockNumber")));
            return reply;
        });
    }
    if (!passed.test(method) || method === "eth_sendUnsignedTransaction") {
        const message = "The devnet has no such method, or could not keep what it does";
        return JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32601, message } });
    }
    const reply = await post(request);
    if (method.startsWith("eth_send"))
        await untilMined();
    await inTurn(recordBlocks);
    return reply;
}

async function serve(incoming, outgoing) {
    // A web page may send this from any site, and only that kind of request has an origin.
    const { origin } = incoming.headers;
    if (origin && !/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(origin))
        return outgoing.writeHead(403).end();
    if (origin)
        outgoing.setHeader("access-control-allow-origin", origin).setHeader("access-control-allow-headers", "*");
    if (incoming.method === "OPTIONS")
        return outgoing.end();
    const request = JSON.parse(await bodyOf(incoming));
    const replies = [];
    for (const one of [request].flat())
        replies.push(await answer(one));
    outgoing.setHeader("content-type", "application/json");
    return outgoing.end(Array.isArray(request) ? `[${replies.join()}]` : replies[0]);
}

async function main() {
    process.stdin.on("close", () => process.exit()).resume();
    while (!await ask("eth_chainId").catch(() => false))
        await pause(10);
    await replay();
    http.createServer((incoming, outgoing) => serve(incoming, outgoing).catch(() => outgoing.writeHead(400).end()))
        .on("error", die)
        .listen(Number(port), "127.0.0.1", () => console.log("RPC Listening on"));
}

main().catch(die);
