// The windows that the page is designed for, and a way to every state that it can be in.
import { readFileSync } from "node:fs";
import { points } from "./gomoku.js";
import { DESKTOP, button, cell, emptyCells, phone, play, reads, said, status } from "./page.js";
import { words } from "./words.js";
import { chooseTerms, closeSheet, menu, startGame, untilClosed } from "./sheets.js";

const desktop = (width, height) => ({ ...DESKTOP, viewport: { width, height } });

/** With the least width of a cell in Play. */
export const WINDOWS = [
  [phone(390, 664), 29],
  [phone(360, 640), 27.5],
  [phone(375, 553), 24],
  [phone(844, 340), 22],
  [phone(820, 1100), 48],
  [desktop(1366, 650), 35],
  [desktop(1920, 950), 52],
];

// White's sixth move ignores an open three, and Black wins.
export const LOST_AT_SIX = "h8h9i8i7j8o1g8f8k8";
export const OPEN_GAME = "h8h7i7i8";
// Black is to move, and H8 would make two open threes.
export const TWO_TWOS = "f8a1g8c1h6e1h7a3";
export const PUZZLES = readFileSync("content/puzzles.txt", "utf8").split("\n").filter((line) => /^\w/.test(line)).map((line) => line.split(" "));
const FIRST_PUZZLE = 1316394601;
// The longest kind of hint: a forced win that starts with a four and an open three, and every defence loses.
const LONG_HINT = "e8d8f8a1g8a15h6o1h7o15c13c1d13d1b10";
// The longest kinds of finding, with a message in each.
const FINDINGS = [
  ["two lines", "g9g7j6", "cause-lines"],
  ["a trap", "renju:setup:f8g8h6h7m13-j10k11l12-b:a1i9h8", "cause-trap"],
  ["a chain", "i10g7i9i8g8h9f11h7j7h6h8f8i5f7e7f5g6f6f4f9", "cause-chain"],
  ["a fork", "setup:e8f8g8h6h7-d8g7f9i6j10-w:h10h8i8", "cause-leaves"],
];
const FRIEND = "Alexandra%20Maria%20Popescu&game=01a3f09c2e4b7d10";

const link = (page, moves) => page.evaluate((moves) => (location.hash = moves), moves);

/** Takes on the computer in front of an open three, and ignores that at A1. */
export async function loseByAThree(page, { is } = words("en")) {
  await link(page, "h8h9g7i9h6j9");
  await button(page, is("play-computer-from-here")).click();
  for (const point of ["A1", "A3", "A5", "C1", "C3", "C5", "O15", "O13"]) {
    if (is("you-lost").test(await status(page, new RegExp(`${is("your-move").source}|${is("you-lost").source}`)))) return;
    await play(page, point);
    await page.locator(`[data-point=${point}][data-taken]`).waitFor();
  }
  await status(page, is("you-lost"));
}

/** In order: each state is reached from the one before. With the buttons that must show in it. */
export function states(language) {
  const { has, is, text } = language;
  const press = (page, id) => button(page, is(id)).click();
  const sheet = (id, buttons) => [id, ["close", ...buttons], (page) => menu(page, is(id), language)];
  const more = async (page, id, values) => {
    if (await page.locator("dialog[open]").count()) await closeSheet(page, language);
    await press(page, "more-actions");
    await button(page, is(id, values)).click();
  };
  const playComputerFrom = (page, moves) => link(page, moves).then(() => press(page, "play-computer-from-here"));
  const lose = async (page, point) => {
    await playComputerFrom(page, "a1h8a3h9a5h10c1h11");
    await play(page, point);
    await status(page, is("you-lost"));
  };
  const reply = (page) => page.locator(`[aria-label*="${text("mark-last-move")}"]`).and(page.getByLabel(has("cell-stone", { side: "white" }))).getAttribute("data-point");
  const bestForBlack = has("best-for", { side: "black" });
  const take = (side) => is("take", { side });

  const all = [
    ["first load", ["undo", "hint", "new-game"], async () => {}],
    ["the game sheet", ["close", "start-against"], (page) => page.locator("#terms").click()],
    ["the menu", ["close", "my-games", "import", "share-and-export", "settings"], (page) => closeSheet(page, language).then(() => press(page, "menu"))],
    sheet("import", ["import-load"]),
    sheet("share-and-export", ["share", "export-sgf", "save-picture"]),
    sheet("settings", []),
    sheet("type-a-move", ["entry-submit"]),
    sheet("language-choice", []),
    sheet("my-games", []),
    ["a reply", ["undo", "hint", "new-game"], (page) => closeSheet(page, language).then(() => play(page, "h8")).then(() => reply(page))],
    // Before any game has ended, since keeping is offered only once.
    ["the offer to keep what was written", ["keep-yes", "more-actions"], async (page) => {
      await press(page, "tab-analyse");
      await more(page, "annotate");
      await page.locator("#comment").fill(text("openings-about"));
      await press(page, "set-up-done");
    }],
    ["a loss", ["undo", "review", "play-again", "keep-yes", "keep-no"], (page) => lose(page, "h7")],
    ["a second loss", ["review", "play-again", "try-step"], (page) => lose(page, "h12")],
    ["My games with games", ["close", "backup-save", "backup-restore", "export-all"], (page) => menu(page, is("my-games"), language)],
    ["a win", ["undo", "review", "try-step", "play-again"], async (page) => {
      await closeSheet(page, language);
      await playComputerFrom(page, "h8h9i8i9j8g7");
      await play(page, "k8");
      await play(page, (await reply(page)) === "L8" ? "g8" : "l8");
      await status(page, is("you-win"));
    }],
    ["a new game", ["restore-previous", "hint"], (page) => press(page, "play-again")],
    ["a link", ["restore-previous", "hint"], (page) => link(page, LONG_HINT).then(() => said(page, has("link-your-move")))],
    ["a hint", ["undo", "hint", "new-game"], (page) => press(page, "hint").then(() => said(page, has("hint-press-again")))],
    ["a hint's point", ["undo", "hint", "new-game"], (page) => press(page, "hint").then(() => page.getByLabel(new RegExp(`^[A-O]\\d.*${text("mark-hint")}`)).waitFor())],
    ["a move to send", ["undo", "send-move"], (page) => play(page, "h9")],
    ["the game sheet by link", ["close", "start-game"], (page) => chooseTerms(page, [is("by-link")])],
    ["a game by link", ["undo", "hint", "restore-previous"], (page) => press(page, "start-game").then(() => untilClosed(page))],
    ["a friend's link", ["undo", "hint"], (page) => link(page, `h8i9g7?from=${FRIEND}`).then(() => status(page, is("your-move")))],
    ["a move by link", ["undo", "send-move"], (page) => play(page, "f6")],
    ["an older link", ["link-to-latest"], (page) => link(page, `h8?from=${FRIEND}`).then(() => said(page, has("link-is-older")))],
    ["a bad link", ["undo"], (page) => link(page, "h8i9h8").then(() => said(page, has("link-unplayable")))],
    ["a foul", ["undo", "hint"], (page) => link(page, `renju:${TWO_TWOS}`).then(() => play(page, "h8")).then(() => said(page, has("forbidden")))],
    ["Swap2", ["undo", "restore-previous"], (page) => startGame(page, is("rule-name", { rule: "standard" }), is("start-name", { system: "swap2" }))],
    ["a choice", ["undo", take("black"), take("white"), "add-two"], (page) => play(page, "h8h9g7")],
    ["an even opening", ["undo", "hint", "new-game"], async (page) => {
      await startGame(page, is("start-name", { system: "even" }));
      await said(page, has("opening-dealt"));
      await page.getByRole("radio", { name: is("play-computer") }).check();
      await said(page, is("played", { side: "white" }));
    }],
    ["a review", ["step-previous", "step-next", "show-line", "previous-mistake", "try-again", "next-mistake"], async (page) => {
      await link(page, LOST_AT_SIX);
      await press(page, "review");
      await said(page, has("review-ready"));
    }],
    ["a forced line", ["step-previous", "step-next", "show-line", "try-again"], (page) => press(page, "show-line").then(() => page.locator("[data-mark=five]").waitFor({ state: "attached" }))],
    ["Try again", ["back-to-review", "show-solution"], (page) => press(page, "try-again")],
    ["a refutation", ["step-previous", "show-solution", "try-again"], (page) => cell(page, "K9").click().then(() => status(page, is("not-that-move")))],
    ["a defence found", ["try-again", "go-on"], (page) => play(page, "k8").then(() => status(page, is("solved")))],
    ...FINDINGS.map(([state, moves, words]) => [state, ["previous-mistake", "try-again", "next-mistake"], async (page) => {
      await link(page, moves);
      await press(page, "review");
      await reads(page, "#sentence", has(words));
    }]),
    ["a caption", ["step-previous", "show-line", "try-again"], async (page) => {
      await press(page, "show-line");
      await page.locator("[data-mark=five]").waitFor({ state: "attached" });
      for (let step = 0; step < 4; step++) await press(page, "step-previous");
      await reads(page, "#sentence", has("try-another-defence"));
    }],
    ["a summary", ["previous-mistake", "more-actions"], async (page) => {
      await link(page, "setup:f8g8h6h7-g7f9i6j10-b:h8h9e8d8i8");
      await press(page, "tab-analyse");
      await reads(page, "#sentence", has("summary-five"));
    }],
    ["an analysis", ["step-previous", "show-threat", "previous-mistake", "why-not", "next-mistake"], async (page) => {
      await link(page, OPEN_GAME);
      await press(page, "tab-analyse");
      await page.locator(".chart").waitFor();
      await press(page, "step-previous");
      await reads(page, "#sentence", has("best-for"));
    }],
    ["a side line", ["step-previous", "why-not", "more-actions", "main-line"], async (page) => {
      await play(page, "a1j6a3");
      await reads(page, "#sentence", new RegExp(`(?=.*${bestForBlack.source})(?=.*${has("prospect-wins").source})`));
    }],
    ["an answer", ["main-line"], (page) => press(page, "why-not").then(() => page.locator("#sentence:is([data-tone=proof], [data-tone=opinion])").waitFor())],
    ["a threat", ["main-line"], (page) => cell(page, "H8").press("x").then(() => said(page, new RegExp(`${has("threat-wins").source}|${has("threat-none").source}`)))],
    ["more actions", ["close", "set-up", "make-main", "delete-line"], (page) => button(page, is("more-actions")).first().click()],
    ["the players and the result", ["close"], (page) => press(page, "details")],
    ["a study to share", ["close"], (page) => more(page, "study")],
    ["a diagram", ["close"], (page) => more(page, "paper").then(() => page.locator(".Paper svg").waitFor())],
    ["a position with no answer for the worksheet", ["main-line"], (page) => more(page, "worksheet-toggle", { "is-on-it": "no" }).then(() => said(page, has("worksheet-no-answer")))],
    ["a comment being written", ["back-to-analysis", "step-previous", "undo", "set-up-done"], (page) => more(page, "annotate").then(() => page.locator("#comment").fill(text("openings-about").repeat(3)))],
    ["a label being chosen", ["undo", "set-up-done"], (page) => page.locator("#pen").selectOption({ index: 5 })],
    ["a comment", ["main-line", "more-actions"], (page) => press(page, "set-up-done").then(() => reads(page, "#sentence", has("openings-about")))],
    ["a set-up", ["set-up-cancel", "change-side", "set-up-done"], (page) => more(page, "set-up")],
    ["a set-up that is won", ["change-side", "set-up-done"], (page) => play(page, "k5l4").then(() => said(page, has("set-up-refused")))],
    ["a tournament opening's square", ["undo"], (page) => link(page, "renju:h8h9?soosyrv-8=&game=01a3f09c2e4b7d12").then(() => reads(page, "#sentence", has("opening-place")))],
    ["its number of fifth moves", ["undo", /^1$/, /^8$/], (page) => link(page, "renju:h8h9h10h7?soosyrv-8=white&game=01a3f09c2e4b7d13").then(() => status(page, is("choose-number")))],
    ["a swap, or ten fifth moves", [take("black"), take("white"), "offer-ten"], (page) => link(page, "renju:h8h9i10g7?taraguchi-10=white-black-white&game=01a3f09c2e4b7d11").then(() => status(page, is("choose-colour")))],
    ["ten to keep one of", ["undo"], (page) => link(page, "renju:h8h9i10g7?taraguchi-10=white-black-white-10-a10-b10-c10-d10-e10-f10-g10-h10-j10-k10&game=01a3f09c2e4b7d14").then(() => status(page, is("fifth-move")))],
    ["Learn's home", ["start-lesson", "todays-puzzle", "mistakes"], (page) => press(page, "tab-learn").then(() => page.locator(".home .wood use").last().waitFor())],
    ["the Renju openings", ["close"], (page) => button(page, has("openings")).dispatchEvent("click")],
    ["a problem", ["hint", "show-solution"], (page) => closeSheet(page, language).then(() => link(page, `problem:${TWO_TWOS}`)).then(() => reads(page, "#heading", is("problem")))],
    ["a lesson", ["back-to-learn", "hint", "show-solution"], (page) => link(page, "lesson-five").then(() => said(page, has("lesson-title", { topic: "five" })))],
    ["a lesson's answer", ["show-solution", "hint", "try-again"], (page) => play(page, "j8").then(() => status(page, has("lesson-wrong")))],
    ["a lesson's position solved", ["go-on"], (page) => play(page, "i8").then(() => status(page, has("lesson-right")))],
    ["the longest lesson's name", ["hint"], (page) => link(page, "lesson-threats").then(() => said(page, has("lesson-title", { topic: "threats" })))],
    ["the longest task", ["hint"], (page) => link(page, "lesson-initiative").then(() => said(page, has("lesson-title", { topic: "initiative" })))],
    ["a mistake", ["back-to-learn", "hint", "show-solution"], async (page) => {
      await loseByAThree(page, language);
      await press(page, "tab-learn");
      await page.locator(".Tiles").getByText(has("mistakes-due")).waitFor();
      await press(page, "mistakes");
      await reads(page, "#sentence", has("mistake-played-against"));
    }],
    ["its reason", ["step-previous", "go-on", "try-again"], (page) => press(page, "show-solution").then(() => reads(page, "#sentence", has("mistake-in-the-game")))],
    ["all mistakes", ["close"], (page) => press(page, "mistakes-see-all").then(() => page.evaluate(() => scrollTo(0, 0)))],
    ["finding a step", ["hint", "show-solution"], async (page) => {
      await closeSheet(page, language);
      await press(page, "back-to-learn");
      await press(page, "placement");
      await said(page, has("series-place"));
    }],
    ["a puzzle", ["back-to-learn", "hint", "show-solution"], (page) => link(page, `puzzle-${FIRST_PUZZLE}`).then(() => said(page, has("puzzle-title", { number: 1 })))],
    ["a puzzle's hint", ["hint", "show-solution"], (page) => press(page, "hint").then(() => said(page, has("hint-press-again")))],
    ["a wrong move", ["show-solution", "try-again"], (page) => emptyCells(page).first().click().then(() => status(page, is("not-that-move")))],
    ["a right move", ["undo", "hint", "show-solution"], (page) => play(page, points(PUZZLES[0][2])[0]).then(() => said(page, has("ruling-wins")))],
    ["a solution", ["step-previous", "next-puzzle", "try-again"], (page) => press(page, "show-solution")],
  ];
  return all.map(([state, buttons, reach]) => [state, buttons.map((name) => (typeof name === "string" ? is(name) : name)), reach]);
}
