// Inlined in the page, so that it can say why when nothing else loads.
(async () => {
  // The smallest module that uses a SIMD type: one function that takes a v128.
  const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);
  // The far-off text and the offline cache wait this long, so as not to slow the game's start.
  const HEAD_START_MS = 1000;

  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const scroller = /** @type {HTMLElement} */ (app.querySelector(".scroller"));

  // Here and not in the widget, so that the board is centred and shows its cue from the first paint.
  const hidden = () => scroller.scrollWidth - scroller.clientWidth;
  const markHiddenSides = () => {
    scroller.toggleAttribute("data-more-left", scroller.scrollLeft > 1);
    scroller.toggleAttribute("data-more-right", scroller.scrollLeft < hidden() - 1);
  };
  scroller.addEventListener("scroll", markHiddenSides);
  new ResizeObserver(() => {
    scroller.scrollLeft = hidden() / 2;
    markHiddenSides();
  }).observe(scroller);

  // The board is painted before its program is loaded. A background tab has no paint to wait for.
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  try {
    app.dataset.worker = WebAssembly.validate(SIMD_PROBE) ? "simd" : "scalar";
    const { default: start } = await import(`./${app.dataset.release}/app.js`);
    await start();
  } catch (error) {
    const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
    trouble.textContent = trouble.getAttribute(typeof WebAssembly === "undefined" ? "data-no-wasm" : "data-no-program");
    console.warn(error);
    return;
  } finally {
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    document.body.classList.remove("starting");
  }

  try {
    const registration = await navigator.serviceWorker.register(`sw-${app.dataset.worker}.js`);
    registration.active?.postMessage(app.dataset.release);
  } catch {
    // Plain HTTP and some private windows have no offline cache. The game works without it.
  }
})();
