// The Web Worker. The page names it after the build that this browser can run.

const loading = import(`./worker-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

/** @type {Record<string, string>} The hash of each file of weights. The build fills it in. */
const INTEGRITY = JSON.parse('{{integrity}}');

// Each piece of work is called for by a message, which queues behind the page's.
const calls = new MessageChannel();
let isWorkDue = false;

function callForWork() {
  if (!isWorkDue) calls.port2.postMessage(null);
  isWorkDue = true;
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  // The page takes anything that is not a reply as failure.
  self.postMessage(null);
}

/** @param {string} rule */
async function download(rule) {
  const name = `network-${rule}.bin`;
  const address = new URL(name, location.href);
  // The HTTP cache would make this wait behind an earlier try that has stalled.
  const response = await fetch(address, { cache: "no-store", integrity: INTEGRITY[name] });
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {Set<string>} */
const downloading = new Set();

/** @param {string} rule */
async function install(rule) {
  downloading.add(rule);
  const file = await download(rule).catch(() => download(rule)).catch(console.warn);
  (await loading).install_weights(rule, file ?? new Uint8Array());
  downloading.delete(rule);
  callForWork();
}

/** @param {Uint8Array} message */
async function hear(message) {
  if (!(await loading).hear(message)) throw new Error("The message cannot be read");
  callForWork();
}

async function work() {
  isWorkDue = false;
  const module = await loading;
  for (const rule of module.missing_weights()) if (!downloading.has(rule)) install(rule).catch(fail);
  if (module.work()) callForWork();
}

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = ({ data }) => hear(data).catch(fail);
calls.port1.onmessage = () => work().catch(fail);
