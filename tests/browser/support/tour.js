// A visit to every place in one language, noting each text that is shown or announced.
import { points } from "./gomoku.js";
import { button, cell, emptyCells, open, play, said, status } from "./page.js";
import { LOST_AT_SIX, PUZZLES } from "./screens.js";
import { closeSheet, menu, setting } from "./sheets.js";

/** Runs in the page: notes every text that is ever in the document, whether it is seen or only heard. */
function noteTexts() {
  window.texts = new Set();
  const look = () => {
    // The links to other languages are in those languages.
    for (const element of document.querySelectorAll(":not(script, style, noscript, a[hreflang])")) {
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) window.texts.add(node.data);
      for (const { name, value } of element.attributes) if (/^(aria-(label|valuetext|description)|title|label|placeholder|alt|data-no-.*)$/.test(name)) window.texts.add(value);
    }
    for (const { content } of document.querySelectorAll("meta[name=description], meta[property$=title], meta[property$=description], meta[property$=alt]")) window.texts.add(content);
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** `site` is the address of the top of the site. Returns the texts. */
export async function tour(t, site, language) {
  const { folder, has, is, text } = language;
  const page = await open(t, { url: site + folder, reducedMotion: "reduce", permissions: ["clipboard-write"], prepare: (page) => page.addInitScript(noteTexts) });
  const press = (id) => button(page, is(id)).click();
  const sheet = (id) => menu(page, is(id), language);
  const close = () => page.locator("dialog[open]").waitFor().then(() => closeSheet(page, language));

  await setting(page, text("keep-games"), true, language);
  await setting(page, text("show-threats"), true, language);
  await play(page, "h8");
  await said(page, has("played", { side: "white" }));
  await press("hint");
  await said(page, has("hint-press-again"));
  await press("hint");
  for (const key of ["l", "r", "t", "Shift+B", "p", "n", "u", "Shift+U", "?"]) await cell(page, "H8").press(key);
  await close();
  for (const [entry, answer] of [[text("word-threats"), "no-threats"], ["black", "stones"], ["?!", "entry-unknown"], ["z1", "entry-off-board"]]) {
    await page.locator("#entry").fill(entry);
    await page.keyboard.press("Enter");
    await said(page, has(answer));
  }

  await page.locator("#terms").click();
  await close();
  await sheet("share-and-export");
  await press("share");
  await said(page, has("link-copied"));
  await close();
  await press("new-game");
  for (const id of ["my-games", "language-choice", "import"]) await sheet(id);
  for (const [record, answer] of [["h8 i9 ъъ", "record-not-a-point"], [LOST_AT_SIX, "game-loaded"]]) {
    await page.locator("#record").fill(record);
    await press("import-load");
    await said(page, has(answer));
  }
  await press("review");
  await said(page, has("review-ready"));
  await press("show-line");
  await press("try-again");
  await play(page, "k8");
  await status(page, is("solved"));
  await press("back-to-review");
  await press("more-actions");
  await close();
  await press("tab-play");

  await press("tab-learn");
  await press("start-lesson");
  for (const [index, answer] of points("i8i9j6i8g8").entries()) {
    await status(page, has("lesson-status", { number: index + 1 }));
    await press("hint");
    await said(page, has("hint-press-again"));
    // Outside the crop, as a screen reader can.
    await page.locator("[data-point=A1]").dispatchEvent("click");
    await status(page, has("lesson-wrong"));
    await press("try-again");
    await play(page, answer);
    await status(page, has("lesson-right"));
    await page.locator("button[data-look=main]").click();
  }
  await press("back-to-learn");
  await press("puzzles");
  await said(page, has("puzzle-title", { number: 1 }));
  await emptyCells(page).first().click();
  await status(page, is("not-that-move"));
  await press("try-again");
  const [first, ...fives] = points(PUZZLES[0][2]);
  await play(page, first);
  await said(page, has("ruling-wins"));
  await page.locator(fives.map((point) => `[data-point=${point}]:not([data-taken])`).join()).click();
  await status(page, is("solved"));
  return page.evaluate(() => [...window.texts]);
}
