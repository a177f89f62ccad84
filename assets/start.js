// Inlined in the page, so that it can say why when nothing else loads.
(async () => {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const scroller = /** @type {HTMLElement} */ (app.querySelector(".scroller"));
  scroller.scrollLeft = (scroller.scrollWidth - scroller.clientWidth) / 2;

  try {
    const { default: start } = await import(`./${app.dataset.release}/app.js`);
    await start();
  } catch (error) {
    const cause =
      typeof WebAssembly === "undefined"
        ? "it needs WebAssembly, which this browser lacks or has turned off."
        : "its program did not load. Check your connection and reload, or try a newer browser.";
    /** @type {HTMLElement} */ (document.getElementById("trouble")).textContent = `The game could not start: ${cause}`;
    console.warn(error);
  }
})();
