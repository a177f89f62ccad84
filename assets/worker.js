// The Web Worker. The page names it after the build that this browser can run.

const loading = import(`./worker-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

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

/** @param {Uint8Array} message */
async function hear(message) {
  if (!(await loading).hear(message)) throw new Error("The message cannot be read");
  callForWork();
}

async function work() {
  isWorkDue = false;
  if ((await loading).work()) callForWork();
}

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = ({ data }) => hear(data).catch(fail);
calls.port1.onmessage = () => work().catch(fail);
