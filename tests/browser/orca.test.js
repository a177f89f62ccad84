// A game, its review, a side line, a puzzle and a mistake by keys alone, in Chromium, knowing only what the real Orca speaks.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/lib/chromium.js";
import { host } from "../../scripts/lib/host.js";
import { desktop, needs, until, which } from "./support/desktop.js";
import { LONG_GAME, POINTS, beatTheComputer, seeded } from "./support/gomoku.js";
import { words } from "./support/words.js";

async function startOrca({ home, start }) {
  const log = join(home, "orca.log");
  writeFileSync(join(home, "orca-customizations.py"), "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n");
  start("orca", ["-u", home, "--disable", "braille", "--debug-file", log]);
  let from = 0;
  const speech = () => (existsSync(log) ? [...String(readFileSync(log).subarray(from)).matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice|$)/gm)].map((line) => line[1]).join("\n") : "");
  const orca = {
    hears: (pattern) => until(pattern, () => speech().match(pattern)).catch((error) => Promise.reject(new Error(`${error.message}. Orca said:\n${speech()}`))),
    speech,
    async finishes(pause = 2000) {
      for (let before; before !== speech(); await sleep(pause)) before = speech();
    },
    forget: () => (from = statSync(log).size),
  };
  await orca.hears(/Screen reader on/);
  return orca;
}

/** Opens the page in one language, and waits until Orca has read it out. */
async function listen(t, { tag, folder, has, text }) {
  const screen = await desktop({ ACCESSIBILITY_ENABLED: "1", GNOME_ACCESSIBILITY: "1", SPEECHD_CMD: "/bin/false" });
  const site = await host("dist", { path: "/games/gomoku/" });
  let browser;
  t.after(async () => {
    await browser?.close();
    site.close();
    await screen.close();
  });
  const { hears, speech, finishes, forget } = await startOrca(screen);
  browser = await launchChromium({ headless: false, env: screen.env, args: ["--force-renderer-accessibility"] });
  const page = await browser.newPage({ viewport: null, locale: tag });
  await page.addInitScript(`Math.random = (${seeded})(1)`);
  await page.goto(site.url + folder);
  await page.locator('[aria-busy="false"]').waitFor();
  const xdotool = (...args) => execFileSync(which("xdotool"), args, { env: screen.env, timeout: 60_000 });
  xdotool("search", "--sync", "--onlyvisible", "--name", text("site-name"), "windowfocus");
  // Orca reads a new page aloud, and moves its own caret as it goes.
  await hears(new RegExp(has("page-footer").source.slice(0, 20)));
  await finishes();

  const press = (key, pattern) => {
    forget();
    xdotool("key", key);
    return hears(pattern);
  };
  async function tabTo(pattern, key = "Tab", most = 12) {
    const heard = [];
    for (let stops = 0; stops < most; stops++) {
      await press(key, /\S/);
      // The key's own echo comes first, and on a busy machine long before the control's name.
      await until("a name", () => /^(?!tab|left shift)\S/im.test(speech()), 10).catch(() => {});
      // What was heard may have been the end of an earlier message.
      const name = await page.evaluate(() => document.activeElement.closest("button")?.textContent ?? "");
      if (pattern.test(name)) await until("that name", () => pattern.test(speech()), 10).catch(() => {});
      await finishes(500);
      if (pattern.test(speech())) return speech();
      heard.push(speech());
      // A late announcement can cut the name off. A listener would step back and come again.
      if (pattern.test(name)) await press(key === "Tab" ? "shift+Tab" : "Tab", /\S/).then(() => finishes(500));
    }
    throw new Error(`No control is called ${pattern}. Orca said:\n${heard.join("\n")}`);
  }
  return { page, press, tabTo, hears, speech, finishes, forget };
}

const NEEDS = needs("orca", "Xvfb", "dbus-daemon", "xdotool");

test("a few moves are played by ear in Russian", NEEDS, async (t) => {
  const russian = words("ru");
  const { has } = russian;
  const { page, press, tabTo, hears, finishes } = await listen(t, russian);
  await press("ctrl+Home", has("site-name"));
  await tabTo(has("play-computer"));
  await tabTo(has("cell-empty", { point: "H8" }));
  await finishes();
  await press("Return", has("played", { side: "white" }));
  await press("t", has("no-threats"));
  await press("ctrl+Home", has("cell-empty", { point: "A15" }));
  await press("Left", has("board-edge", { edge: "left" }));
  await press("Return", has("played", { side: "white" }));
  await press("shift+b", has("stones", { side: "black", count: 2 }));
  await press("u", has("took-back"));
  await hears(has("side-to-play", { side: "black" }));

  // Orca drops an announcement that comes with very many other changes.
  await page.evaluate((moves) => (location.hash = moves), LONG_GAME);
  await hears(has("link-your-move"));
  await page.getByRole("button", { name: russian.is("tab-learn") }).focus();
  await finishes();
  await press("Return", has("learn-opened"));
  await tabTo(has("start-lesson"));
  await press("Return", has("lesson-title", { topic: "five" }));
});

test("a game is started from the sheet, a move typed and a setting changed, by ear", NEEDS, async (t) => {
  const { page, press, tabTo, finishes } = await listen(t, words("en"));
  async function opens(title) {
    await press("Return", new RegExp(`^${title}\\.\\s*$`, "m"));
    await finishes();
  }
  await press("ctrl+Home", /Gomoku/);
  // One jump, by Orca's key for the next field.
  await press("e", /Move or command/);
  await finishes();
  await tabTo(/Enter/);
  await tabTo(/Move or command/, "shift+Tab");
  await page.keyboard.type("h8");
  await press("Return", /White [A-O]\d+\./);
  await finishes();

  await tabTo(/Opponent\s+Casual\s+Step 4 of 15/, "shift+Tab", 24);
  await opens("New game");
  assert.match(await tabTo(/Casual/), /A friendly game/);
  // Orca's key for the next radio button, since in browse mode the arrows only read.
  await press("r", /Casual 2/);
  await finishes();
  await press("space", /(?<!not )selected/);
  await finishes();
  await tabTo(/Start against Casual 2/);
  await press("Return", /New game against Casual 2\. Black to play/);
  await finishes();

  await tabTo(/Menu/, "shift+Tab");
  await opens("Menu");
  await tabTo(/Settings/);
  await opens("Settings");
  await tabTo(/Confirm moves/);
  await press("space", /(?<!not )checked/);
  await press("Escape", /Black to play/);
  await finishes();

  // The sheet silences the page's live region, so it has its own.
  await opens("Menu");
  await tabTo(/Type a move/);
  await opens("Type a move");
  await page.keyboard.type("black");
  await press("Return", /Black has no stones/);
});

test("Caro on a small board with a head start is chosen and played with X and O, by ear", NEEDS, async (t) => {
  const { page, press, tabTo, hears, finishes } = await listen(t, words("en"));
  async function use(control, key, heard) {
    await control.focus();
    await finishes(500);
    await press(key, heard);
    await finishes(500);
  }
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  await use(page.getByRole("button", { name: "Menu" }), "Return", /^Menu\./m);
  await use(page.getByRole("button", { name: "Settings" }), "Return", /^Settings\./m);
  await tabTo(/X and O on paper/);
  await press("space", /(?<!not )checked/);
  await press("Escape", /X to play/);
  await finishes();

  await use(page.locator("#terms"), "Return", /^New game\./m);
  await use(radio("Caro"), "space", /(?<!not )selected/);
  await tabTo(/More/);
  await press("Return", /expanded/);
  await finishes(500);
  assert.match(await tabTo(/Board/), /15/);
  await use(radio("9"), "space", /(?<!not )selected/);
  assert.match(await tabTo(/Head start/), /extra stones/i);
  await use(radio("2"), "space", /(?<!not )selected/);
  await tabTo(/Start against Casual/);
  await press("Return", /New game against Casual\. X has 2 stones/);
  await finishes();
  await tabTo(/E5, empty/);
  await finishes();
  await press("Return", /O [A-I]\d\./);
  await press("End", /I5, /);
  await hears(/I5, (empty|O)/);
});

test("a game is won, reviewed and analysed, and a puzzle solved, by ear", NEEDS, async (t) => {
  const { page, press, tabTo, hears, speech, finishes, forget } = await listen(t, words("en"));
  await press("ctrl+Home", /Gomoku/);
  await tabTo(/Play computer/);
  await tabTo(/H8, empty/);
  await finishes();

  let cursor = POINTS.indexOf("H8");
  async function walkTo(point) {
    for (const goal = POINTS.indexOf(point); cursor !== goal; ) {
      const across = Math.sign((goal % 15) - (cursor % 15));
      const step = across || 15 * Math.sign(goal - cursor);
      cursor += step;
      await press({ 1: "Right", "-1": "Left", 15: "Up", "-15": "Down" }[step], new RegExp(`${POINTS[cursor]}, (empty|black|white)`));
    }
  }

  // Orca counts the rows by itself, and must come to the number that the page gives.
  for (const [key, row] of [["Up", 9], ["Next", 1], ["Prior", 15], ["Down", 14]]) {
    await press(key, new RegExp(`H${row}, empty`));
    await finishes(500);
    await press("KP_Enter", /\w/);
    await finishes(500);
    assert.deepEqual(new Set(Array.from(speech().matchAll(/row (\d+)/gi), (found) => Number(found[1]))), new Set([row]), speech());
  }
  cursor = POINTS.indexOf("H14");
  await walkTo("H8");
  await press("Home", /A8, empty/);
  await press("Left", /Left edge/);
  cursor = POINTS.indexOf("A8");
  // The computer's pause lasts until the player's own move has been heard, however slow Orca is.
  await page.evaluate(() => {
    const wait = (window.realTimeout = window.setTimeout.bind(window));
    window.setTimeout = (then, time) => (time === 450 ? ((window.answer = then), 0) : wait(then, time));
  });
  const moves = await beatTheComputer({
    async place(point) {
      await walkTo(point);
      await press("Return", new RegExp(`Black ${point}\\.`));
    },
    async reply(moves) {
      await page.waitForFunction(() => window.answer);
      await page.evaluate(() => {
        window.answer();
        window.answer = null;
      });
      const [, point] = await hears(/White ([A-O]\d+)\./);
      if (moves.length === 1) {
        await press("l", new RegExp(`White ${point}\\.`));
        await press("r", /Row 8: .*one black, H8/);
        await press("t", /No fours or open threes/);
        await press("shift+b", /Black has 1 stone: H8/);
        await press("Return", /H8 is taken/);
        await press("j", new RegExp(`${point}, white, last move`));
        cursor = POINTS.indexOf(point);
      }
      return point;
    },
    async restart() {
      while (!(await press("u", /Took back|Nothing to undo/))[0].startsWith("Nothing"));
    },
  });
  await hears(new RegExp(`Black ${moves.at(-1)}\\. Black wins`));
  await page.evaluate(() => void (window.setTimeout = window.realTimeout));

  await tabTo(/Review/);
  await press("Return", /The review is ready/);
  await finishes();
  // That game may have had no mistake in it.
  await page.evaluate(() => (location.hash = "h8h9i8i7j8a1g8f8k8"));
  await hears(/Loaded a game of 9 moves/);
  await finishes();
  await tabTo(/Review/);
  const [, finding] = await press("Return", /The review is ready\. Move \d+, White's .*? after\. (\w+ \w+ \w+)/);
  await finishes();
  assert.ok((await tabTo(/Show how/)).includes(finding), "a finding's button says the finding");
  await press("space", /Black \w+, White \w+, /);
  await press("space", /Move \d+, White's/);
  assert.ok((await tabTo(/Try again/)).includes(finding));
  await press("Return", /White to play/);
  await tabTo(/Back to the review/);
  await press("Return", /Back in the review/);
  await finishes();

  await tabTo(/Show how/);
  await press("space", /Black \w+, White \w+, /);
  await tabTo(/[A-O]\d+, (empty|black|white)/);
  await finishes();
  await press("g", /Back on the main line/);
  await press("p", /Move \d+/);
  await press("ctrl+End", /O1, empty/);
  const [, mover] = await press("Return", /Side line\. Move 1 of 1: (Black|White) O1\. Also tried here: \w+/);
  await finishes();
  forget();
  await sleep(3000);
  assert.equal(speech(), "", "a deepening search is silent");
  await press("e", new RegExp(`Best for ${mover === "Black" ? "White" : "Black"}: [A-O]\\d+ \\((\\d+|wins in|loses in)`));

  await tabTo(/Learn/, "shift+Tab");
  await press("Return", /Learn\. Up next: \w/);
  await finishes();
  await tabTo(/^Puzzles/m);
  await press("Return", /Puzzle 1 of \d+.*Black to play and win by fours in 2 moves/);
  await finishes();
  await tabTo(/[A-O]\d+, (empty|black|white)/);
  await finishes();
  await press("ctrl+Home", /A15, empty/);
  cursor = POINTS.indexOf("A15");
  for (const [threat, verdict] of [[/Black has (?:an open|a broken) three.*?open four at (\w+)/, /wins by force/], [/Black has a four.*?five at (\w+)/, /makes five in a row/]]) {
    const [, point] = await press("t", threat);
    await walkTo(point);
    await press("Return", verdict);
  }
});

test("a mistake of one's own is found in Learn and tried again, by ear", NEEDS, async (t) => {
  const { page, press, tabTo, hears, finishes } = await listen(t, words("en"));
  await page.evaluate(() => (location.hash = "h8h9g7i9h6j9a1k9a3g9"));
  await hears(/Loaded a game of 10 moves/);
  await finishes();
  await press("ctrl+Home", /Gomoku/);
  await tabTo(/Was one side yours/, "Tab", 30);
  await press("space", /You had Black/);
  await finishes();
  await tabTo(/^Learn/m, "shift+Tab", 30);
  await press("Return", /Up next: The open three\. It came up in your last game/);
  await finishes();
  await tabTo(/Your mistakes/);
  await press("Return", /You played A1\. Black to play/);
  await finishes();
  await tabTo(/Show solution/);
  await press("Return", /In the game: A1 .*open three.*Marked: White's H9, I9 and J9/);
});

test("a move is annotated and its study shared, by ear", NEEDS, async (t) => {
  const { page, press, tabTo, hears, finishes } = await listen(t, words("en"));
  await page.evaluate(() => (location.hash = "h8i9g7"));
  await hears(/Loaded a game of 3 moves/);
  await finishes();
  await press("ctrl+Home", /Gomoku/);
  await tabTo(/^Analyse/m);
  await press("Return", /Analyse/);
  await finishes();
  await tabTo(/More actions/, "Tab", 20);
  await press("Return", /More actions/);
  await finishes();
  await tabTo(/Annotate/);
  await press("Return", /Type a comment on the move shown/);
  await finishes();
  await tabTo(/^Comment/m);
  await press("x", /x/);
  await tabTo(/^Done/m);
  await press("Return", /Keep your games on this device/);
  await finishes();
  assert.equal(await page.locator(".move-list .comment").textContent(), "x");
  await tabTo(/More actions/, "Tab", 20);
  await press("Return", /More actions/);
  await finishes();
  await tabTo(/Share a study or problem/);
  await press("Return", /Share a study or problem/);
  await finishes();
  await tabTo(/Share a link: Study/);
  await press("Return", /Link copied/);
});
