// Serves Lens's official GraphQL schema on loopback, and prints its port. It ends with its standard input.
// Arguments: the folder that has node_modules, and a JSON list of accounts.
// POST /503,429/graphql answers with those statuses first. POST /count tells how many requests there were.
"use strict";

const http = require("http");
const load = require("module").createRequire(`${process.argv[2]}/package.json`);
const { buildClientSchema, graphql } = load("graphql");
const { schema: introspection } = load("@lens-protocol/graphql/schema");

// The package keeps every type and field, but reduces the types of arguments to one scalar.
for (const field of introspection.__schema.types.flatMap((type) => type.fields ?? []))
    field.args = field.args.map((argument) => ({ ...argument, type: { kind: "SCALAR", name: "Any" } }));
const schema = buildClientSchema(introspection, { assumeValid: true });

const accounts = JSON.parse(process.argv[3]);
const rootValue = {
    accountsBulk: ({ request }) => {
        const owners = request.ownedBy.map((owner) => owner.toLowerCase());
        return accounts.filter((account) => owners.includes(account.owner.toLowerCase()));
    },
};

const seen = new Map();
async function answer(path, body) {
    if (path === "/count")
        return [200, [...seen.values()].reduce((sum, count) => sum + count, 0)];
    const earlier = seen.get(path) ?? 0;
    seen.set(path, earlier + 1);
    const fault = Number(path.split("/")[1].split(",")[earlier]);
    return fault ? [fault, undefined] : [200, await graphql({ schema, rootValue, source: JSON.parse(body).query })];
}

const server = http.createServer(async (request, response) => {
    let body = "";
    for await (const chunk of request)
        body += chunk;
    const [status, reply] = await answer(request.url, body);
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(reply));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("close", () => process.exit()).resume();
