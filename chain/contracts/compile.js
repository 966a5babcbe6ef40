// Compiles the contracts into artifacts/. With --check it writes nothing, and fails if they differ.
"use strict";

const fs = require("fs");
const path = require("path");
const solc = require("solc");

const deployed = ["World", "CustomWorld"];
// Only the tests deploy these.
const fixtures = ["Raider", "ThreeFunctions"];

const settings = {
    // Ganache 7 deploys code for later forks, and then stops at its first new opcode.
    evmVersion: "shanghai",
    viaIR: true,
    optimizer: { enabled: true, runs: 1000000 },
    // Without the source's hash in it, the bytecode outlives a change to a comment.
    metadata: { bytecodeHash: "none" },
    outputSelection: { "*": { "*": ["abi", "evm.bytecode.object", "evm.deployedBytecode"] } },
};

function compile() {
    const sources = {};
    const own = fs.readdirSync(__dirname).filter((file) => file.endsWith(".sol")).sort();
    for (const name of [...own, ...fixtures.map((fixture) => `fixtures/${fixture}.sol`)])
        sources[name] = { content: fs.readFileSync(path.join(__dirname, name), "utf8") };
    const output = JSON.parse(solc.compile(JSON.stringify({ language: "Solidity", sources, settings })));
    // Warnings count as errors.
    if (output.errors?.length)
        throw new Error(output.errors.map((error) => error.formattedMessage).join("\n"));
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

function artifacts() {
    const contracts = compile();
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
