// Compiles the contracts into artifacts/. With --check it writes nothing, and fails if they differ.
"use strict";

const fs = require("fs");
const path = require("path");
const solc = require("solc");

const deployed = ["World"];

const settings = {
    // Ganache 7 deploys code for later forks, and then stops at its first new opcode.
    evmVersion: "shanghai",
    viaIR: true,
    optimizer: { enabled: true, runs: 1000000 },
    // Without the source's hash in it, the bytecode outlives a change to a comment.
    metadata: { bytecodeHash: "none" },
    outputSelection: { "*": { "*": ["abi", "evm.bytecode.object"] } },
};

function compile() {
    const sources = {};
    for (const name of fs.readdirSync(__dirname).filter((file) => file.endsWith(".sol")).sort())
        sources[name] = { content: fs.readFileSync(path.join(__dirname, name), "utf8") };
    const output = JSON.parse(solc.compile(JSON.stringify({ language: "Solidity", sources, settings })));
    // Warnings count as errors.
    if (output.errors?.length)
        throw new Error(output.errors.map((error) => error.formattedMessage).join("\n"));
    return output.contracts;
}

function artifacts() {
    const contracts = compile();
    return deployed.flatMap((name) => {
        const contract = contracts[`${name}.sol`][name];
        return [
            [`${name}.abi.json`, `${JSON.stringify(contract.abi, null, 2)}\n`],
            [`${name}.hex`, `${contract.evm.bytecode.object}\n`],
        ];
    });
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
