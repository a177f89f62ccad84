// The way up: the ladder's offers, the lessons and the puzzles.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { beatTheComputer, points } from "./support/gomoku.js";
import { assertAccessible, button, cell, chosenLevel, focused, isInView, open, openLesson, openPuzzles, phone, play, reads, reply, said, secondTab, settled, shows, site, status, stones, tap, untilLive } from "./support/page.js";
import { LOST_AT_SIX } from "./support/screens.js";
import { closeSheet } from "./support/sheets.js";

const term = (page, name) => page.getByRole("link", { name, exact: true });
const reload = (page) => settled(page).then(() => page.reload()).then(() => untilLive(page));
const names = (controls) => controls.evaluateAll((all) => all.map((control) => control.ariaLabel));
const ticked = (page) => names(page.locator(".lessons button:has(svg)"));

/** The game sheet's steps, by level. */
async function ladder(page) {
  await page.locator("#terms").click();
  const levels = page.getByRole("dialog").getByRole("radiogroup", { name: "Opponent" }).locator("> div");
  await levels.first().waitFor();
  const steps = await Promise.all((await levels.all()).map(async (level) => [await level.locator("b").textContent(), await names(level.getByRole("radio"))]));
  await closeSheet(page);
  return steps;
}
const beaten = async (page) => (await ladder(page)).flatMap(([, steps]) => steps).filter((step) => step.endsWith(", beaten"));

/** Plays the hinted point until the exercise is done. */
async function followHints(page, use = (control) => control.click()) {
  do {
    await use(button(page, "Hint"));
    await said(page, /Press Hint again/);
    await use(button(page, "Hint"));
    await use(cell(page, points(await said(page, /^Play \w+\.$/))[0]));
    await said(page, /^(?!Play |(Black|White) \w+\.$)/);
  } while (!/Solved|Well done|good choice/.test(await status(page, /./)));
}

test("a win offers the next step, and the best one is shown and remembered", async (t) => {
  const page = await open(t);
  const groups = (await ladder(page)).map(([level, steps]) => [level, steps[0]]);
  const upToCasual = ["Beginner", "Beginner 2", "Beginner 3", "Casual"].map((step) => `${step}, beaten`);
  assert.deepEqual(await beaten(page), []);
  assert.deepEqual(groups, ["Beginner", "Casual", "Club", "Expert", "Master"].map((name) => [name, name]));
  await beatTheComputer({ place: (point) => play(page, point), reply: () => reply(page), restart: () => page.locator(".buttons button").nth(2).click() });
  await said(page, /You can try Casual 2 next\.$/);
  await reads(page, "button[data-look=main]", "Try Casual 2");
  assert.deepEqual(await beaten(page), upToCasual);
  assert.equal(await chosenLevel(page), "Casual");
  await assertAccessible(page);
  await button(page, "Try Casual 2").press("Enter");
  assert.deepEqual([await chosenLevel(page), await stones(page)], ["Casual 2", []]);
  await play(page, "h8");
  await reply(page);
  await reload(page);
  assert.deepEqual(await beaten(page), upToCasual);
  assert.equal(await chosenLevel(page), "Casual 2");
});

test("Learn's home offers the next lesson, goes on where it was left, and ticks it on the path", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
  const home = async (number, title, done) => {
    await reads(page, ".home section:has(> .wood) p:first-child", `Up next · Lesson ${number}`);
    await reads(page, ".home section:has(> .wood) h3", title);
    await reads(page, ".lessons [aria-current]", `${number}${title}`);
    await reads(page, "section:has(> .lessons) > .note", `${done.length} of 20 done`);
    assert.deepEqual(await ticked(page), done.map((title) => `${title}, done`));
  };
  const solve = async (answer, part) => {
    await status(page, `Making five, ${part} of 5`);
    await play(page, answer);
    await status(page, "Well done");
  };
  await button(page, "Learn").click();
  await said(page, "Learn. Up next: Making five. It is next on your list.");
  assert.equal(await focused(page), "Learn");
  await home(1, "Making five", []);
  await button(page, "Start lesson").click();
  await solve("i8", 1);
  await button(page, "Continue").click();
  await button(page, "Back to Learn").click();
  await home(1, "Making five", []);

  for (const [index, answer] of points("i9j6i8g8").entries()) {
    await button(page, "Continue").click();
    await solve(answer, index + 2);
  }
  await button(page, "Back to Learn").click();
  await home(2, "Blocking a four", ["Making five"]);
  await reload(page);
  await button(page, "Learn").click();
  await home(2, "Blocking a four", ["Making five"]);
  for (const [way, lesson] of [["Start lesson", /^Blocking a four, 1 of/], ["The open three", /^The open three, 1 of/]]) {
    await button(page, way).click();
    await status(page, lesson);
    await button(page, "Back to Learn").click();
  }
  await assertAccessible(page);
});

test("Learn's home shows today's puzzle, opens it in one tap, and says when it is solved", async (t) => {
  const page = await open(t, { ...phone(390, 664), reducedMotion: "reduce", prepare: (page) => page.clock.install({ time: new Date("2030-01-01T12:00") }) });
  const about = (name) => button(page, name).getAttribute("aria-description");
  const drawn = (picture) => picture.locator('use[href$="-stone"]').evaluateAll((all) => all.map((stone) => stone.outerHTML));
  const picture = page.locator(".home section", { hasText: "Today's puzzle" }).locator(".wood");
  await button(page, "Learn").tap();
  await picture.locator("use").first().waitFor();
  const [task, position] = [await about("Today's puzzle"), await drawn(picture)];
  assert.match(task, /^(Black|White) to play and win$/);
  assert.equal(await about("Puzzles"), "Solved: 0");
  for (const name of ["Start lesson", "Today's puzzle"]) assert.ok(await isInView(button(page, name)), name);

  await button(page, "Today's puzzle").tap();
  await reads(page, "#puzzle", /today's easy puzzle$/);
  await status(page, task);
  assert.deepEqual(await drawn(page.locator(".art")), position);
  await followHints(page);
  await button(page, "Back to Learn").click();
  assert.deepEqual([await about("Today's puzzle"), await about("Puzzles")], ["Solved", "Solved: 1"]);
});

test("every lesson is played through on a small phone, and no text moves the buttons", async (t) => {
  const page = await open(t, { ...phone(360, 640), reducedMotion: "reduce" });
  const files = readdirSync("content/lessons").map((name) => readFileSync(`content/lessons/${name}`, "utf8"));
  await openLesson(page, tap);
  await status(page, /^Making five/);
  const top = async () => (await page.locator(".buttons").boundingBox()).y;
  const [first, moved] = [await top(), []];
  const look = async () => (await top()) === first || moved.push(await page.locator("#sentence").textContent());
  for (let part = files.join().match(/^```\w/gm).length; part > 0; part--) {
    await status(page, /, \d of \d$/);
    await look();
    await followHints(page, (control) => look().then(() => control.dispatchEvent("click")));
    await look();
    if (part === 1) {
      assert.equal((await ticked(page)).filter((name) => name.endsWith(", done")).length, files.length);
      await assertAccessible(page);
    }
    const isLast = (await page.locator("button[data-look=main]").textContent()) === "Practise in puzzles";
    await page.locator("button[data-look=main]").dispatchEvent("click");
    if (isLast) {
      await said(page, /^Position 1 of 3/);
      await button(page, "Back to Learn").click();
      if (part > 1) await button(page, "Start lesson").click();
    }
  }
  assert.deepEqual(moved, []);
  await reads(page, "#why", /^You have done every lesson/);
});

test("by keyboard a term leads to its lesson, and Back to where it was met", async (t) => {
  const requests = [];
  const page = await open(t, { hash: "#h8h9i8a1j8", prepare: (page) => page.on("request", (request) => requests.push(request.url())) });
  await button(page, "Hint").press("Enter");
  const hint = await reads(page, "#sentence", /threatens an open four/);
  assert.ok(!requests.some((url) => /puzzle|lesson/.test(url)));
  await term(page, "an open four").press("Enter");
  await status(page, /^The open three, 1 of/);
  assert.equal(await focused(page), "Lesson 3");
  await followHints(page, (control) => control.press("Enter"));
  await page.goBack();
  await reads(page, "#sentence", hint);

  await page.goto(`${site.url}#${LOST_AT_SIX}`);
  await button(page, "Review").press("Enter");
  await term(page, "Lesson: The open three").press("Enter");
  await status(page, /^The open three/);
  await button(page, "Back to the review").press("Enter");
  await status(page, /^Move 6/);
  await button(page, "Play").press("Enter");
  await shows(page, LOST_AT_SIX);
});

test("puzzles grow harder, a copied one is not counted, and the rest are kept", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
  const difficulty = async () => (await page.locator("#difficulty :checked").textContent()).replace(/ \(.*/, "");
  const solutions = new Map(readFileSync("content/puzzles.txt", "utf8").split("\n").filter((line) => /^\w/.test(line)).map((line, place) => [`Puzzle ${place + 1}`, points(line.split(" ")[2])]));
  const solve = async () => {
    await play(page, solutions.get(await reads(page, "#heading", /\d/))[0]);
    await said(page, /answers/);
    await cell(page, "A1").press("t");
    await play(page, (await said(page, /five at/)).match(/five at (\w+)/)[1]);
    await status(page, "Solved");
  };
  await openPuzzles(page);
  await button(page, "Show solution").click();
  await button(page, "Try again").click();
  await solve();
  await reads(page, "#sentence", /not counted/);
  const easiest = await difficulty();
  for (let solved = 0; solved < 3; solved++) {
    await button(page, "Next puzzle").press("Enter");
    assert.equal(await difficulty(), easiest);
    await solve();
  }
  await reads(page, "#sentence", /will be harder/);
  await assertAccessible(page);
  await reload(page);
  await openPuzzles(page);
  await reads(page, "#kind", /Mixed \(3 of/);
  assert.notEqual(await difficulty(), easiest);
});

test("a puzzle has a link of its own", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await openPuzzles(page);
  await page.getByLabel("Kind").selectOption(await page.locator("#kind option", { hasText: "Find the defence" }).textContent());
  await reads(page, "#sentence", /no forced win/);
  await button(page, "Share this puzzle").click();
  await said(page, "Link copied.");
  const tab = await secondTab(page, new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  await reads(tab, "#heading", await page.locator("#heading").textContent());
  await followHints(tab);
  assert.equal(tab.url(), site.url);
});

test("the two puzzles of the day change at the player's midnight, on an open page", async (t) => {
  const page = await open(t, { timezoneId: "Asia/Tokyo", prepare: (page) => page.clock.install({ time: new Date("2030-01-01T08:00+09:00") }) });
  await openPuzzles(page);
  const both = async () => {
    const titles = [];
    for (const kind of ["easy", "hard"]) {
      await button(page, `Today's ${kind} puzzle`).press("Enter");
      titles.push(await reads(page, "#puzzle", new RegExp(`today's ${kind} puzzle`)));
    }
    return titles;
  };
  const morning = await both();
  await page.clock.fastForward("15:30:00");
  assert.deepEqual(await both(), morning);
  await page.clock.fastForward("30:00");
  await reads(page, "#puzzle", /^Puzzle \d+ of \d+$/);
  assert.ok((await both()).every((title) => !morning.includes(title)));
});

test("today's puzzle is headed as today's, even from a Play that was left open overnight", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install({ time: new Date("2030-01-01T12:00") }) });
  for (let day = 0; day < 2; day++) {
    await button(page, "Today's puzzle").press("Enter");
    await reads(page, "#heading", "Today's puzzle");
    await button(page, "Next puzzle").press("Enter");
    await reads(page, "#heading", /^Puzzle \d+$/);
    await button(page, "Play").press("Enter");
    await page.clock.fastForward("24:00:00");
  }
});

test("a lesson that is started while the home fetches it is fetched once", async (t) => {
  const held = [];
  const page = await open(t, { prepare: (page) => page.route("**/lessons.bin", (route) => held.push(route)) });
  await openLesson(page);
  await status(page, "Loading");
  await page.waitForTimeout(300);
  assert.equal(held.length, 1);
  await held[0].continue();
  await status(page, /^Making five/);
});
