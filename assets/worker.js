// The Web Worker. The page names it after the build that this browser can run.

const loading = import(`./worker-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

const STOP = new Uint8Array();

// An analysis goes on in slices, each called for by a message that queues behind the page's.
const slices = new MessageChannel();
let isSliceDue = false;

function callForSlice() {
  if (!isSliceDue) slices.port2.postMessage(null);
  isSliceDue = true;
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  // The page takes anything that is not a reply as failure.
  self.postMessage(null);
}

/**
 * The worker keeps weights offline itself, since on a first visit it may run before sw.js does.
 * @param {URL} address
 * @param {Uint8Array<ArrayBuffer>} file
 */
async function keep(address, file) {
  const scope = new URL("..", location.href).href;
  const [release] = location.href.slice(scope.length).split("/");
  await (await caches.open(`gomoku ${scope} ${release}`)).put(address, new Response(file));
}

/** @param {string} rule */
async function download(rule) {
  const address = new URL(`network-${rule}.bin`, location.href);
  // The HTTP cache would make this wait behind an earlier try that has stalled.
  const file = new Uint8Array(await (await fetch(address, { cache: "no-store" })).arrayBuffer());
  if (!(await loading).install_weights(rule, file)) throw new Error(`${address} is missing or damaged`);
  // Plain HTTP and some private windows have no offline cache.
  await keep(address, file).catch(console.warn);
}

/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Uint8Array | undefined} */
let latest;

/** @param {Uint8Array} message */
async function answer(message) {
  latest = message;
  const module = await loading;
  const rule = module.missing_weights(message);
  if (rule) {
    module.answer(STOP);
    if (!downloads.has(rule)) downloads.set(rule, download(rule).finally(() => downloads.delete(rule)));
    await downloads.get(rule);
  }
  if (message !== latest) return;
  if (!module.answer(message)) throw new Error("The request has no answer");
  callForSlice();
}

async function carryOn() {
  isSliceDue = false;
  if ((await loading).carry_on()) callForSlice();
}

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = ({ data }) => answer(data).catch((error) => data === latest && fail(error));
slices.port1.onmessage = () => carryOn().catch(fail);
