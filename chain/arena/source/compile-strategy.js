// Compiles a strategy. It reads {main, files, library} and writes what `Compiler.cpp` needs; it opens no file but solc.
// The syntax tree, which alone tells the order of the contracts, is too deep for Qt's JSON reader.
"use strict";

const solc = require(process.argv[1]);
const usualSettings = JSON.parse(process.argv[2]);
const { main, files, library } = JSON.parse(require("fs").readFileSync(0, "utf8"));

// The strategy's own files are in a folder, so that they may have the same names as the library's.
const folder = "strategy/";
const neverOwn = ["Bot.sol", "DuelBot.sol", "dilemma.sol"];
const otherNames = { "dilemma.sol": "Bot.sol", "hardhat/console.sol": "console.sol", "forge-std/console.sol": "console.sol" };
const impliedImports = {};

function ownName(path) {
    const name = path?.startsWith(folder) ? path.slice(folder.length) : undefined;
    return name === main || (Object.hasOwn(files, name) && !neverOwn.includes(name)) ? name : undefined;
}

// There is one compiler for all of 0.8. Blanks and a tail leave every position where it was.
function prepared(name) {
    const blank = (pragma) => pragma.includes("0.8") ? pragma.replace(/[^\n]/g, " ") : pragma;
    const tail = (impliedImports[name] ?? []).map((symbol) => `\nimport {${symbol}} from "${symbol}.sol";`);
    return files[name].replace(/\bpragma\s+solidity[\s\d.^~<>=|*x-]+;/g, blank) + tail.join("");
}

function find(path) {
    if (ownName(path))
        return { contents: prepared(ownName(path)) };
    if (Object.hasOwn(library, path))
        return { contents: library[path] };
    if (path === "forge-std/console2.sol")
        return { contents: 'import {console, console as console2} from "console.sol";' };
    const bare = path.replace(/^(strategy|lifechain)\//, "");
    const meant = Object.hasOwn(otherNames, bare) ? otherNames[bare] : bare;
    return Object.hasOwn(library, meant) ? { contents: `import "${meant}";` } : { error: "missing" };
}

function compile(changes) {
    const built = ["abi", "evm.bytecode.object", "evm.deployedBytecode.object", "evm.deployedBytecode.sourceMap",
        "evm.deployedBytecode.immutableReferences"];
    const settings = {
        ...usualSettings,
        outputSelection: { "*": { "": ["ast"] }, [folder + main]: { "*": built } },
        ...changes,
    };
    const sources = { [folder + main]: { content: prepared(main) } };
    return JSON.parse(solc.compile(JSON.stringify({ language: "Solidity", sources, settings }), { import: find }));
}

// Whether an unknown name was one of the library's, which is imported from now on.
function implyImports({ errors = [] }) {
    const unknownName = ["7576", "7920"];
    const added = errors.filter(({ errorCode, sourceLocation: place }) => {
        const name = unknownName.includes(errorCode) && ownName(place?.file);
        const symbol = name && Buffer.from(files[name]).toString("utf8", place.start, place.end);
        return name && Object.hasOwn(library, `${symbol}.sol`) && !(impliedImports[name] ??= []).includes(symbol) &&
            impliedImports[name].push(symbol);
    });
    return added.length > 0;
}

// Some of solc's messages do not say what to do here.
function wordingOf({ errorCode, message }, place) {
    const [missingImport, writesInView] = ["6275", "8961"];
    if (errorCode === missingImport) {
        const path = message.match(/"(.*)"/)?.[1] ?? "";
        return path.startsWith(folder)
            ? `Cannot import “${path.slice(folder.length)}”: there is no such file in the strategy's own folder.`
            : `Cannot import “${path}”. Only files in the strategy's own folder can be, named as in “./Helper.sol”, ` +
                "and the arena's, such as “Bot.sol”.";
    }
    const quoted = errorCode === writesInView && place ? Buffer.from(files[ownName(place.file)]).toString("utf8", place.start, place.end) : "";
    return quoted.includes(".play(") ? `${message} To ask the opponent, leave out “view”. That is no fault.` : message;
}

function messagesOf({ errors = [] }) {
    const noLicenceOrPragma = ["1878", "3420"];
    const isOwn = (place) => ownName(place?.file) && place.start >= 0;
    return errors
        .filter((one) => one.severity === "error" || (isOwn(one.sourceLocation) && !noLicenceOrPragma.includes(one.errorCode)))
        .map((one) => {
            const place = [one.sourceLocation, ...(one.secondarySourceLocations ?? [])].find(isOwn);
            return { isError: one.severity === "error", text: wordingOf(one, place), ...place, file: ownName(place?.file) };
        });
}

// Where in the strategy's own statements each run of instructions comes from: [place in the code, file, byte].
function placesOf(output, { object, sourceMap }) {
    const bodies = Object.entries(output.sources).filter(([path]) => ownName(path)).flatMap(([path, { ast }]) =>
        ast.nodes.flatMap((node) => node.nodes ?? [node]).filter((node) => node.body)
            .map((node) => [...node.body.src.split(":").map(Number), ownName(path)]));
    const code = Buffer.from(object, "hex");
    const places = [];
    let range = [];
    let at = 0;
    for (const entry of sourceMap.split(";")) {
        const fields = entry.split(":");
        const [start, length, source] = range = [0, 1, 2].map((index) => fields[index] ? Number(fields[index]) : range[index]);
        const body = bodies.find(([from, size, id]) => id === source && start > from && start + length <= from + size);
        const place = body ? [at, body[3], start] : [at, "", -1];
        if (places.at(-1)?.[2] !== place[2] || places.at(-1)[1] !== place[1])
            places.push(place);
        at += code[at] >= 0x60 && code[at] <= 0x7f ? code[at] - 0x5e : 1;
    }
    return places;
}

let output = compile();
while (implyImports(output))
    output = compile();
const nodes = output.sources?.[folder + main]?.ast?.nodes;
const contract = nodes?.findLast((node) => node.contractKind === "contract" && !node.abstract)?.name;
const builtIn = (compiled) => compiled.contracts?.[folder + main]?.[contract];
const result = { contract, messages: messagesOf(output), used: Object.keys(output.sources ?? {}).map(ownName) };
if (builtIn(output)?.evm) {
    const { abi, evm } = builtIn(output);
    // The optimiser merges code from different lines. Without it some sources run out of stack, though.
    const plain = compile({ viaIR: false, optimizer: { enabled: false } });
    const mapped = builtIn(plain)?.evm?.bytecode.object ? plain : output;
    const { bytecode, deployedBytecode } = builtIn(mapped).evm;
    const places = placesOf(mapped, deployedBytecode);
    Object.assign(result, { abi, ...evm, debug: { code: bytecode.object, deployed: deployedBytecode.object, places } });
}
process.stdout.write(JSON.stringify(result));
