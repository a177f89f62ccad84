// The Web Worker. The page names it after the build that this browser can run.

const loading = import(`./worker-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = async ({ data }) => {
  try {
    if ((await loading).answer(data)) return;
  } catch (error) {
    console.warn(error);
  }
  // The page takes anything that is not a reply as failure.
  self.postMessage(null);
};
