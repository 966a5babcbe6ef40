// Lens's official GraphQL schema, put together from the package @lens-protocol/graphql.
"use strict";

const fs = require("fs");

// The package's introspection has the output types, but reduces inputs, enums and scalars to one scalar. Those are in
// its TypeScript declarations, one on each line.
function inputTypes(declarations) {
  const types = [];
  for (const [, name, body] of declarations.matchAll(/^ {4}'(\w+)': (unknown|\{ name: '\w+'; enumValues: .*|\{ kind: 'INPUT_OBJECT'.*);$/gm)) {
    if (body === "unknown") {
      types.push({ kind: "SCALAR", name });
    } else if (body.includes("enumValues")) {
      const values = [...body.split("enumValues")[1].matchAll(/'(\w+)'/g)];
      types.push({ kind: "ENUM", name, enumValues: values.map(([, value]) => ({ name: value })) });
    } else {
      const tokens = /"(?:\\.|[^"\\])*"|'(\w*)'|(\w+):|never|; \}|;/g;
      const plain = { never: "null", "; }": "}", ";": "," };
      const json = body.replace(tokens, (token, text, key) => (text ? `"${text}"` : key ? `"${key}":` : plain[token] ?? token));
      types.push(JSON.parse(json));
    }
  }
  return types;
}

// `requests` gives the type of the argument of each field that is served, which neither source has.
module.exports = function lensSchema(load, requests) {
  const { __schema } = load("@lens-protocol/graphql/schema").schema;
  const declarations = fs.readFileSync(load.resolve("@lens-protocol/graphql").replace(/\.cjs$/, ".d.ts"), "utf8");
  const known = new Set(__schema.types.map((type) => type.name));
  for (const type of __schema.types) {
    for (const field of type.fields ?? []) {
      const name = requests[`${type.name}.${field.name}`];
      const request = { kind: "NON_NULL", ofType: { kind: "INPUT_OBJECT", name } };
      field.args = field.args.map((argument) => ({ ...argument, type: name ? request : { kind: "SCALAR", name: "Any" } }));
    }
  }
  const types = [...__schema.types, ...inputTypes(declarations).filter((type) => !known.has(type.name))];
  return load("graphql").buildClientSchema({ __schema: { ...__schema, types } }, { assumeValid: true });
};
