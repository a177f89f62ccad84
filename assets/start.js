// Inlined in the page, so that it can say why when nothing else loads.
(async () => {
  // The smallest module that uses a SIMD type: one function that takes a v128.
  const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);
  // The far-off text and the offline cache wait this long, so as not to slow the game's start.
  const HEAD_START_MS = 1000;
  // After this long the page offers to start again, while the download goes on.
  const PATIENCE_MS = 15_000;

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
    const watched = scroller.querySelector(`[data-point=${scroller.dataset.watch ?? "H8"}]`)?.getBoundingClientRect();
    const view = scroller.getBoundingClientRect();
    if (watched && watched.left < view.left) scroller.scrollLeft = 0;
    if (watched && watched.right > view.right) scroller.scrollLeft = hidden();
    markHiddenSides();
  }).observe(scroller);

  document.addEventListener("keydown", ({ key }) => key === "Tab" && document.body.classList.add("has-keys"));

  // A link that the game has not read yet goes along to another language. The widget's listener comes after this one.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && target.hreflang && (target.hash = location.hash), true);

  // After a crash nothing is left to follow the link, so the page starts again from it. The link holds only
  // the moves. The opponent and the other games are in the save, or else are handed over as to another language.
  const reopen = /** @type {HTMLAnchorElement} */ (document.getElementById("reopen"));
  reopen.addEventListener("click", (event) => {
    event.preventDefault();
    const { handover } = reopen.dataset;
    history.replaceState(null, "", reopen.href);
    try {
      if (handover) sessionStorage.setItem("gomoku handover", handover);
      if (handover !== undefined) history.replaceState(null, "", location.pathname);
    } catch {
      // Storage is blocked or full, so the moves are all that can be kept.
    }
    location.reload();
  });

  // What a player does before the game has loaded is done again once it has: every choice, and the last press.
  const loading = new AbortController();
  /** @type {Map<string, [HTMLInputElement, string]>} */
  const choices = new Map();
  /** @type {HTMLElement | null} */
  let pressed = null;
  /** @param {Event} event */
  const holdBack = (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const button = /** @type {HTMLElement | null} */ (target.closest("td, button"));
    if (event.type === "change") choices.set(target.name || target.id, [target, target.value]);
    else if (button && (!(event instanceof KeyboardEvent) || (button.matches("td") && ["Enter", " "].includes(event.key)))) {
      pressed?.removeAttribute("data-early");
      (pressed = button).setAttribute("data-early", "");
    }
    event.stopPropagation();
  };
  for (const kind of ["change", "click", "keydown"]) app.parentElement?.addEventListener(kind, holdBack, { capture: true, signal: loading.signal });
  const finishLoading = () => {
    loading.abort();
    document.body.classList.remove("loading");
    pressed?.removeAttribute("data-early");
  };
  new MutationObserver((_, observer) => {
    if (app.querySelector('[aria-busy="true"]')) return;
    observer.disconnect();
    finishLoading();
    // A link or a remembered game has replaced the empty board that the player saw.
    const isSameGame = !app.querySelector('[data-taken], .stage:not([data-lines="15"])');
    for (const [control, value] of choices.values()) {
      if (control.type === "radio" && !isSameGame) continue;
      control.value = value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (isSameGame || pressed?.closest("header")) pressed?.click();
  }).observe(app, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });

  const slow = /** @type {HTMLElement} */ (document.getElementById("slow"));
  const patience = setTimeout(() => (slow.hidden = false), PATIENCE_MS);
  slow.querySelector("button")?.addEventListener("click", () => location.reload());

  // The board is painted before its program is loaded. A background tab has no paint to wait for.
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  try {
    app.dataset.worker = WebAssembly.validate(SIMD_PROBE) ? "simd" : "scalar";
    const load = () => import(new URL(`${app.dataset.root}${app.dataset.release}/app.js`, location.href).href);
    const { default: start } = await load().catch((error) => {
      // A host may serve the folder's page at an address with no closing slash.
      if (/(\/|\.html)$/.test(location.pathname)) throw error;
      history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
      for (const link of document.querySelectorAll("link")) link.href = String(link.getAttribute("href"));
      return load();
    });
    // Search engines take only whole addresses, which the build may not have known.
    for (const link of document.querySelectorAll("link")) if (link.hreflang) link.setAttribute("href", link.href);
    await start();
  } catch (error) {
    const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
    trouble.textContent = trouble.getAttribute(typeof WebAssembly === "undefined" ? "data-no-wasm" : "data-no-program");
    finishLoading();
    console.warn(error);
    return;
  } finally {
    clearTimeout(patience);
    slow.hidden = true;
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    document.body.classList.remove("starting");
  }

  if ("embed" in document.documentElement.dataset) return;
  try {
    const registration = await navigator.serviceWorker.register(`${app.dataset.root}sw-${app.dataset.worker}.js`);
    registration.active?.postMessage(app.dataset.release);
  } catch {
    // Plain HTTP and some private windows have no offline cache. The game works without it.
  }
})();
