// The Web Worker. The page names it after the build that this browser can run.

const loading = import(`./worker-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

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

/** @param {Uint8Array} message */
async function answer(message) {
  if (!(await loading).answer(message)) throw new Error("The request has no answer");
  callForSlice();
}

async function carryOn() {
  isSliceDue = false;
  if ((await loading).carry_on()) callForSlice();
}

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = ({ data }) => answer(data).catch(fail);
slices.port1.onmessage = () => carryOn().catch(fail);
