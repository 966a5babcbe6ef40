// Compiles the contracts into artifacts/. With --check it writes nothing, and fails if they differ.
// Name "worlds" or "arena" to compile only those.
"use strict";

const crypto = require("crypto");
const fs = require("fs");
const path = require("path");
const solc = require("solc");

const worldKinds = ["World", "CustomWorld"];
const documented = [...worldKinds, "Directory"];
// Only the tests deploy these.
const fixtures = ["Crowd", "Raider", "ThreeFunctions"];
const arenaParts = ["Arena", "Community", "DilemmaChallenge", "DuelChallenge", "Profiles"];
const sparrings = ["DilemmaSparring", "DuelSparring"];

// Strategies are compiled with that file's settings too. It names Shanghai because Ganache 7 deploys code for
// later forks, and then stops at its first new opcode. Without the source's hash in it, the bytecode outlives a
// change to a comment.
const settings = {
    ...require("./solc-settings.json"),
    outputSelection: { "*": { "*": ["abi", "evm.bytecode.object", "evm.deployedBytecode"] } },
};

// The Solidity files in these subfolders, by their paths within the folder.
function sourcesIn(folder, subfolders) {
    const sources = {};
    for (const subfolder of subfolders) {
        const files = fs.readdirSync(path.join(folder, subfolder)).filter((file) => file.endsWith(".sol"));
        for (const name of files.sort().map((file) => path.posix.join(subfolder, file)))
            sources[name] = { content: fs.readFileSync(path.join(folder, name), "utf8") };
    }
    return sources;
}

function importPackage(name) {
    return { contents: fs.readFileSync(require.resolve(name), "utf8") };
}

function compile(sources, changes = {}) {
    const input = JSON.stringify({ language: "Solidity", sources, settings: { ...settings, ...changes } });
    const output = JSON.parse(solc.compile(input, { import: importPackage }));
    // Warnings count as errors, but for those in a package.
    const isForeign = (error) => error.severity === "warning" && error.sourceLocation?.file.startsWith("@");
    const errors = (output.errors ?? []).filter((error) => !isForeign(error));
    if (errors.length)
        throw new Error(errors.map((error) => error.formattedMessage).join("\n"));
    return output;
}

// What tells a contract's deployed code from any other: its hash, and the places of its immutables, which are zero.
function fingerprintOf(name, { deployedBytecode }, output) {
    const declarations = Object.values(output.sources).flatMap(({ ast }) => ast.nodes.flatMap((n) => n.nodes ?? []));
    const immutables = Object.entries(deployedBytecode.immutableReferences).map(([id, places]) =>
        [declarations.find((node) => node.id === Number(id)).name, places.map((place) => place.start)]);
    const code = Buffer.from(deployedBytecode.object, "hex");
    return JSON.stringify({
        contract: name,
        length: code.length,
        sha256: crypto.createHash("sha256").update(code).digest("hex"),
        immutables: Object.fromEntries(immutables.sort()),
    });
}

function worlds() {
    const outputSelection = { "*": { "": ["ast"], ...settings.outputSelection["*"] } };
    const output = compile(sourcesIn(__dirname, [".", "fixtures"]), { outputSelection });
    const contracts = Object.assign({}, ...Object.values(output.contracts));
    const fingerprints = worldKinds.map((name) => fingerprintOf(name, contracts[name].evm, output));
    return [
        ...[...documented, "Factory", ...fixtures].map((name) => [`${name}.hex`, contracts[name].evm.bytecode.object]),
        ...documented.map((name) => [`${name}.abi.json`, JSON.stringify(contracts[name].abi, null, 2)]),
        ["fingerprints.jsonl", fingerprints.join("\n")],
    ];
}

function arena() {
    const sources = sourcesIn(path.join(__dirname, "arena"), [".", "strategies", "fixtures"]);
    const namesIn = (folder) =>
        Object.keys(sources).filter((file) => file.startsWith(folder)).map((file) => path.basename(file, ".sol"));
    const build = (names, runs) => {
        const wanted = Object.fromEntries(names.map((name) => [name, settings.outputSelection["*"]["*"]]));
        const outputSelection = { "*": { "": ["ast"], ...wanted } };
        const output = compile(sources, { optimizer: { enabled: true, runs }, outputSelection });
        const contracts = Object.assign({}, ...Object.values(output.contracts));
        return names.map((name) => ({ name, ...contracts[name], print: fingerprintOf(name, contracts[name].evm, output) }));
    };
    // The arena's parts are kept small. Strategies are compiled as a user's are, so that a source gives the same code.
    const small = build([...arenaParts, ...sparrings, ...namesIn("fixtures/")], 200);
    const strategies = build(namesIn("strategies/"), settings.optimizer.runs);
    const parts = small.filter(({ name }) => arenaParts.includes(name));
    const hexFile = ({ name, evm }) => [
        `arena/${namesIn("fixtures/").includes(name) ? "fixtures/" : ""}${name}.hex`,
        // An eth_call borrows the code of a sparring contract, so that needs no constructor.
        (sparrings.includes(name) ? evm.deployedBytecode : evm.bytecode).object,
    ];
    return [
        ...[...small, ...strategies].map(hexFile),
        ...parts.map(({ name, abi }) => [`arena/${name}.abi.json`, JSON.stringify(abi, null, 2)]),
        ["arena/fingerprints.jsonl", [...parts, ...strategies].map(({ print }) => print).join("\n")],
    ];
}

function artifacts() {
    const named = [worlds, arena].filter((group) => process.argv.includes(group.name));
    const files = (named.length ? named : [worlds, arena]).flatMap((group) => group());
    return files.map(([name, content]) => [name, `${content}\n`]);
}

try {
    for (const [name, content] of artifacts()) {
        const file = path.join(__dirname, "artifacts", name);
        if (!process.argv.includes("--check"))
            fs.writeFileSync(file, content);
        else if (!fs.existsSync(file) || fs.readFileSync(file, "utf8") !== content)
            throw new Error(`artifacts/${name} is out of date: run "npm run build" in chain/contracts`);
    }
} catch (error) {
    console.error(error.message);
    process.exitCode = 1;
}
