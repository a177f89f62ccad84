// Inlined above the game, so that the offer of another language is there before anything is laid out.
// In another site's frame there is none, and most of the page is hidden.
if (!document.documentElement.toggleAttribute("data-embed", location.search === "?embed")) {
  /** @param {string} tag "zh-TW" and "zh-Hant" are read alike, and so are "en" and "en-GB". */
  const writing = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      // A system's own name for a locale, such as "en-US@posix", is no tag.
      return tag;
    }
  };
  const CHOSEN = "gomoku language";
  let wanted = navigator.languages;
  try {
    wanted = [localStorage.getItem(CHOSEN) ?? [], wanted].flat();
  } catch {
    // Storage is blocked.
  }
  addEventListener("click", ({ target, defaultPrevented }) => {
    try {
      if (target instanceof HTMLAnchorElement && target.hreflang && !defaultPrevented) localStorage.setItem(CHOSEN, target.hreflang);
    } catch {
      // Storage is blocked or full.
    }
  });
  const pages = [document.documentElement, .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#offer a"))];
  const preferred = wanted.flatMap((tag) => pages.filter((page) => writing(page.lang) === writing(tag)));
  preferred[0]?.removeAttribute("hidden");
}
