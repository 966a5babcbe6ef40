// Stands in for Lens on loopback, and prints its port. It ends with its standard input. The argument is the folder that
// has node_modules. /graphql runs the official schema, /storage holds content to the official metadata standard, and
// /rpc takes ZKsync's transactions. Signatures are checked by ethers. /control sets `scene`, and reports `seen`.
"use strict";

const crypto = require("crypto");
const http = require("http");
const load = require("module").createRequire(`${process.argv[2]}/package.json`);
const ethers = load("ethers");
const zksync = load("zksync-ethers");
const { graphql, GraphQLError } = load("graphql");
const { PostMetadataSchema } = load("@lens-protocol/metadata");

const schema = require("./lens-schema.js")(load, {
  "Query.accountsBulk": "AccountsBulkRequest",
  "Query.post": "PostRequest",
  "Query.posts": "PostsRequest",
  "Query.postReferences": "PostReferencesRequest",
  "Query.transactionStatus": "TransactionStatusRequest",
  "Mutation.challenge": "ChallengeRequest",
  "Mutation.authenticate": "SignedAuthChallenge",
  "Mutation.refresh": "RefreshRequest",
  "Mutation.post": "CreatePostRequest",
});

const chainId = 232;
const app = "0x8A5Cc31180c37078e1EbA2A23c861Acf351a97cE";
const scene = {
  // Each is {address, owner, name}.
  accounts: [],
  // For each of the next requests whose body has `faultsIn`: an HTTP status, or "hang up" after running it.
  faults: [],
  faultsIn: "",
  // A key of `postResults`, and what to change in the transaction that it gives.
  result: "done",
  changes: {},
  // The site that a challenge names, if not the request's origin.
  site: "",
  // Whether a transaction ends as "Finished" or "Failed", or stays "Pending".
  status: "Finished",
  // The URL of a loopback node for what /rpc does not answer itself.
  node: "",
};
const seen = { requests: 0, logins: 0, refreshes: 0, uploads: 0, posts: [], tokens: [] };

const challenges = new Map();
const accessTokens = new Map();
const refreshTokens = new Map();
const stored = new Map();
const posts = [];
// By call data: the posts that wait for a transaction. By hash: those that have one.
const offered = new Map();
const transactions = new Map();

const same = (a, b) => a.toLowerCase() === b.toLowerCase();
const accountAt = (address) => scene.accounts.find((account) => same(account.address, address));
const shown = (account) => ({ ...account, username: account.name ? { value: account.name } : null });
const randomHex = () => `0x${crypto.randomBytes(32).toString("hex")}`;

function newTokens(account) {
  const token = () => [12, 40, 24].map((size) => crypto.randomBytes(size).toString("base64url")).join(".");
  const [accessToken, refreshToken] = [token(), token()];
  accessTokens.set(accessToken, account);
  refreshTokens.set(refreshToken, account);
  seen.tokens.push(accessToken, refreshToken);
  return { __typename: "AuthenticationTokens", accessToken, refreshToken, idToken: token() };
}

function addPost(author, content, tags, parent) {
  const id = String(posts.length + 1);
  posts.push({
    __typename: "Post",
    id,
    tags,
    parent,
    author: shown(author),
    isDeleted: false,
    timestamp: new Date().toISOString().replace("Z", "+00:00"),
    metadata: { __typename: posts.length % 2 ? "ImageMetadata" : "TextOnlyMetadata", content },
    stats: () => ({ comments: posts.filter((post) => post.parent === id).length }),
  });
  return posts.at(-1);
}

function pageOf(items, { cursor, pageSize }) {
  const start = cursor ? Number(Buffer.from(cursor, "base64")) : 0;
  const end = start + (pageSize === "TEN" ? 10 : 50);
  const next = end < items.length ? Buffer.from(String(end)).toString("base64") : null;
  return { items: items.slice(start, end), pageInfo: { next } };
}

const keyValues = "(bytes32,bytes)[]";
const ruleParams = `(address,bytes32,${keyValues})[]`;
const contracts = new ethers.Interface([
  "function executeTransaction(address, uint256, bytes)",
  "function general(bytes)",
  `function createPost((address,string,uint256,uint256,uint256,(address,bytes32,(bool,${keyValues}),(bytes4,bool,bool)[])[],${keyValues}),${keyValues},${ruleParams},${ruleParams},${ruleParams})`,
]);

function offer(post) {
  const { uri = post.uri, spends = 0, ...changes } = scene.changes;
  const create = contracts.encodeFunctionData("createPost", [[post.author.address, uri, 0, 0, 0, [], []], [], [], [], []]);
  const data = contracts.encodeFunctionData("executeTransaction", [app, spends, create]);
  const paymasterParams = { paymaster: app, paymasterInput: contracts.encodeFunctionData("general", ["0x01"]) };
  const raw = {
    chainId, data, from: post.author.owner, to: post.author.address, value: "0", nonce: 300, gasLimit: 900000,
    maxFeePerGas: "25000000", maxPriorityFeePerGas: "7",
    customData: { gasPerPubdata: "50000", factoryDeps: [], paymasterParams },
    ...changes,
  };
  offered.set(data, { ...post, raw });
  return raw;
}

function publish(hash, { author, content, tags }) {
  transactions.set(hash, { polls: 0, post: addPost(author, content, tags) });
  seen.posts.push(content);
  return hash;
}

const postResults = {
  done: (post) => ({ __typename: "PostResponse", hash: publish(randomHex(), post) }),
  sponsored: (post) => ({ __typename: "SponsoredTransactionRequest", reason: "Sign", raw: offer(post) }),
  selfFunded: (post) => ({ __typename: "SelfFundedTransactionRequest", reason: "Pay", raw: offer(post) }),
  willFail: () => ({ __typename: "TransactionWillFail", reason: "It would revert" }),
  invalid: (post, token) => ({ __typename: "PostOperationValidationFailed", reason: `The feed bars ${token}` }),
};

const rootValue = {
  accountsBulk: ({ request: { ownedBy, addresses } }) =>
    scene.accounts.filter((one) => (ownedBy ?? addresses).some((key) => same(key, ownedBy ? one.owner : one.address))).map(shown),
  posts: ({ request }) =>
    pageOf(posts.filter((post) => request.filter.metadata.tags.all.every((tag) => post.tags.includes(tag))).reverse(), request),
  postReferences: ({ request }) => pageOf(posts.filter((post) => post.parent === request.referencedPost), request),

  challenge({ request: { accountOwner } }, { origin }) {
    if (!origin || !same(accountOwner.app, app)) throw new GraphQLError("No origin, or an unknown app");
    const id = crypto.randomUUID();
    const site = scene.site || new URL(origin).host;
    const text = `${site} wants you to sign in with your Ethereum account:\n${accountOwner.owner}\n\nÜ\nNonce: ${id}`;
    challenges.set(id, { text, ...accountOwner });
    return { id, text };
  },

  authenticate({ request: { id, signature } }) {
    const challenge = challenges.get(id);
    if (!challenges.delete(id)) return { __typename: "ExpiredChallengeError", reason: "Expired" };
    if (!same(ethers.verifyMessage(challenge.text, signature), challenge.owner))
      return { __typename: "WrongSignerError", reason: "Wrong signer" };
    const account = accountAt(challenge.account);
    if (!account || !same(account.owner, challenge.owner)) return { __typename: "ForbiddenError", reason: "Not the owner" };
    ++seen.logins;
    return newTokens(account);
  },

  refresh({ request: { refreshToken } }) {
    const account = refreshTokens.get(refreshToken);
    if (!refreshTokens.delete(refreshToken)) return { __typename: "ForbiddenError", reason: "Expired" };
    ++seen.refreshes;
    return newTokens(account);
  },

  // The query and the mutation share this name.
  post({ request }, { authorization = "" }) {
    if (request.txHash) return transactions.get(request.txHash)?.post;
    const token = authorization.replace("Bearer ", "");
    const author = accessTokens.get(token);
    if (!author) throw new GraphQLError(`Bad token ${token}`, { extensions: { code: "UNAUTHENTICATED" } });
    return postResults[scene.result]({ author, uri: request.contentUri, ...stored.get(request.contentUri).lens }, token);
  },

  async transactionStatus({ request: { txHash } }) {
    if (!transactions.has(txHash) && scene.node) {
      const { result: sent } = await askNode({ jsonrpc: "2.0", id: 1, method: "eth_getTransactionByHash", params: [txHash] });
      const post = offered.get(sent?.input);
      if (post && same(sent.from, post.raw.from) && same(sent.to, post.raw.to)) publish(txHash, post);
    }
    const polls = transactions.has(txHash) ? transactions.get(txHash).polls++ : 0;
    if (polls === 0) return { __typename: "NotIndexedYetStatus" };
    return { __typename: `${polls === 1 ? "Pending" : scene.status}TransactionStatus`, reason: "Out of gas" };
  },
};

async function askNode(request) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(scene.node, { method: "POST", headers, body: JSON.stringify(request) })).json();
}

function takeSponsored(bytes) {
  const sent = zksync.utils.parseEip712(bytes);
  const post = offered.get(sent.data);
  const digest = zksync.EIP712Signer.getSignedDigest({ ...post.raw, type: 113 });
  const isAsOffered = digest === zksync.EIP712Signer.getSignedDigest(sent);
  if (!isAsOffered || !same(ethers.recoverAddress(digest, sent.customData.customSignature), post.raw.from))
    throw new Error("invalid signature");
  return publish(sent.hash, post);
}

const routes = {
  "/graphql": ({ query, variables }, headers) =>
    graphql({ schema, rootValue, source: query, variableValues: variables, contextValue: headers }),

  [`/storage?chain_id=${chainId}`](document) {
    const uri = `lens://${randomHex().slice(2)}`;
    stored.set(uri, PostMetadataSchema.parse(document));
    ++seen.uploads;
    return [{ uri }];
  },

  "/rpc"(request) {
    const { id, method, params } = request;
    if (method === "eth_sendRawTransaction" && params[0].startsWith("0x71")) return { id, result: takeSponsored(params[0]) };
    if (scene.node) return askNode(request);
    return method === "eth_chainId" ? { id, result: ethers.toQuantity(chainId) } : { id, error: { code: -32601, message: "No" } };
  },
};

function control({ expire, replies, copies, ...changes }) {
  Object.assign(scene, changes);
  if (expire) accessTokens.clear();
  if (expire === "both") refreshTokens.clear();
  const latest = posts.findLast((post) => !post.parent);
  for (let count = 0; count < replies; ++count) addPost(scene.accounts.at(-1), `<b>Reply</b> ${count}`, [], latest.id);
  for (let count = 0; count < copies; ++count) addPost(scene.accounts.at(-1), `Post ${count}`, latest.tags);
  return seen;
}

const server = http.createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray()).toString();
  const answer = (status, reply) => response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(reply));
  if (request.url === "/control") return answer(200, control(JSON.parse(body)));
  ++seen.requests;
  const fault = body.includes(scene.faultsIn) ? scene.faults.shift() : undefined;
  if (Number.isInteger(fault)) return answer(fault);
  try {
    const reply = await routes[request.url](JSON.parse(body), request.headers);
    return fault ? request.socket.destroy() : answer(200, reply);
  } catch (error) {
    return answer(400, { errors: [{ message: error.message }] });
  }
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("close", () => process.exit()).resume();
