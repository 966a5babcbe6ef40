// Compiles the contracts into artifacts/. With --check it writes nothing, and fails if they differ.
// Name "worlds" or "arena" to compile only those.
"use strict";

const fs = require("fs");
const path = require("path");
const solc = require("solc");

const deployed = ["World", "CustomWorld"];
// Only the tests deploy these.
const fixtures = ["Raider", "ThreeFunctions"];
const arenaContracts = ["Arena", "DilemmaChallenge", "DuelChallenge", "Sparring"];
// For other programs to call.
const arenaInterfaces = ["Arena", "DilemmaChallenge", "DuelChallenge", "Profiles"];

const settings = {
    // Ganache 7 deploys code for later forks, and then stops at its first new opcode.
    evmVersion: "shanghai",
    viaIR: true,
    optimizer: { enabled: true, runs: 1000000 },
    // Without the source's hash in it, the bytecode outlives a change to a comment.
    metadata: { bytecodeHash: "none" },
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
    return output.contracts;
}

// Where the deployed code lies in the creation code, and the words in it that the constructor fills in.
function layoutOf({ bytecode, deployedBytecode }) {
    const immutables = Object.values(deployedBytecode.immutableReferences).flat().map((place) => place.start);
    return {
        start: bytecode.object.indexOf(deployedBytecode.object) / 2,
        length: deployedBytecode.object.length / 2,
        immutables: immutables.sort((a, b) => a - b),
    };
}

function worlds() {
    const contracts = compile(sourcesIn(__dirname, [".", "fixtures"]));
    const files = deployed.flatMap((name) => {
        const contract = contracts[`${name}.sol`][name];
        return [
            [`${name}.abi.json`, JSON.stringify(contract.abi, null, 2)],
            [`${name}.hex`, contract.evm.bytecode.object],
            [`${name}.layout.json`, JSON.stringify(layoutOf(contract.evm))],
        ];
    });
    for (const name of fixtures)
        files.push([`${name}.hex`, contracts[`fixtures/${name}.sol`][name].evm.bytecode.object]);
    return files;
}

function arena() {
    const sources = sourcesIn(path.join(__dirname, "arena"), [".", "strategies", "fixtures"]);
    const nameOf = (file) => path.basename(file, ".sol");
    const hasCode = (file) => file.includes("/") || arenaContracts.includes(nameOf(file));
    const outputSelection = {};
    for (const file of Object.keys(sources))
        outputSelection[file] = { [nameOf(file)]: hasCode(file) ? ["abi", "evm.bytecode.object"] : ["abi"] };
    // The arena carries the code of three other contracts, and all must fit one deployment.
    const contracts = compile(sources, { optimizer: { enabled: true, runs: 200 }, outputSelection });
    const files = Object.keys(sources).filter(hasCode).map((file) => [
        `arena/${file.startsWith("fixtures/") ? "fixtures/" : ""}${nameOf(file)}.hex`,
        contracts[file][nameOf(file)].evm.bytecode.object,
    ]);
    for (const name of arenaInterfaces)
        files.push([`arena/${name}.abi.json`, JSON.stringify(contracts[`${name}.sol`][name].abi, null, 2)]);
    return files;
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
