// Fast mixed input, checked against a model of the page. The clock is the test's, so the
// computer replies exactly when the monkey lets it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { POINTS, goodMove, isOver, labelsOf, name, seeded, winningStones } from "./support/gomoku.js";
import { open } from "./support/page.js";

const INPUTS = 5000;

class Model {
  game = { moves: [], computer: true, undone: [] };
  previous = [];
  cursor = [7, 7];

  get thinking() {
    return this.game.computer && this.game.moves.length % 2 === 1 && !isOver(this.game.moves);
  }

  get status() {
    const { moves } = this.game;
    if (winningStones(moves).size > 0) return moves.length % 2 ? "Black wins" : "White wins";
    return this.thinking ? "The computer is thinking" : moves.length % 2 ? "White to play" : "Black to play";
  }

  /** Against the computer the status speaks to the player, who has Black. */
  get headline() {
    const own = { "Black to play": "Your move", "Black wins": "You win", "White wins": "You lost" };
    return (this.game.computer && own[this.status]) || this.status;
  }

  place(x, y) {
    this.cursor = [x, y];
    if (this.thinking || isOver(this.game.moves) || this.game.moves.includes(name(x, y))) return;
    this.add(name(x, y));
    this.previous = [];
  }

  add(point) {
    this.game.moves.push(point);
    this.game.undone = [];
  }

  undo() {
    const { moves, computer, undone } = this.game;
    if (moves.length > 0) undone.push(moves.splice(computer && moves.length % 2 === 0 ? -2 : -1));
  }

  redo() {
    this.game.moves.push(...(this.game.undone.pop() ?? []));
  }

  restart(computer) {
    if (this.game.moves.length + this.game.undone.length > 0) this.previous.push(this.game);
    this.game = { moves: [], computer, undone: [] };
  }
}

/** Runs in the page. */
const glance = () => ({
  labels: [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel).join("|"),
  status: document.querySelector("#status").textContent,
  tabStops: [...document.querySelectorAll('td[tabindex="0"]')].map((cell) => cell.dataset.point),
  drawn: document.querySelectorAll(".stones use").length,
  canRestore: document.querySelector(".status-area").textContent.includes("Restore"),
});

/** Runs in the page: from now on timers fire only on `elapse()`. */
function stopTime() {
  // Yew hands part of a slow render to a timer. With the date stopped, no render looks slow.
  Date.now = () => 0;
  const timers = new Map();
  let next = 1;
  window.setTimeout = (callback) => timers.set(next, callback) && next++;
  window.clearTimeout = (id) => timers.delete(id);
  window.elapse = () => [...timers].forEach(([id, callback]) => timers.delete(id) && callback());
}

/** Runs in the page before it loads, so that the module's memory can be read. */
function instrument() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.memory = result.instance.exports.memory;
    return result;
  };
  // The other mode's label ends with a warning.
  const nameOf = (control) => control.textContent.replace(control.querySelector("small")?.textContent ?? "", "");
  window.press = (text) => [...document.querySelectorAll("#app button, #app label")].find((it) => nameOf(it) === text)?.click();
}

test(`${INPUTS} mixed inputs match the model, and nothing grows`, async (t) => {
  const page = await open(t, { viewport: { width: 1366, height: 1200 }, hasTouch: true, reducedMotion: "reduce", prepare: (page) => page.addInitScript(instrument) });
  await page.evaluate(stopTime);
  const tools = await page.context().newCDPSession(page);
  const model = new Model();
  const random = seeded(2026);
  const below = (limit) => Math.floor(random() * limit);
  const corner = await page.locator("[data-point=A1]").boundingBox();
  const press = (text) => page.evaluate((text) => window.press(text), text);
  const focusBoard = () => page.evaluate(() => document.querySelector('td[tabindex="0"]').focus());
  // Mostly at random near the centre, but with enough good moves that games get won.
  const at = (input) => () => {
    const good = below(4) === 0 && !isOver(model.game.moves) && POINTS.indexOf(goodMove(model.game.moves));
    const [x, y] = good === false ? [4 + below(7), 4 + below(7)] : [good % 15, Math.floor(good / 15)];
    model.place(x, y);
    return input(corner.x + (x + 0.5) * corner.width, corner.y + (0.5 - y) * corner.height, name(x, y));
  };
  const key = async (key, effect) => {
    await focusBoard();
    await page.keyboard.press(key);
    effect?.();
  };
  const arrow = (direction, dx, dy) => () =>
    key(`Arrow${direction}`, () => (model.cursor = [model.cursor[0] + dx, model.cursor[1] + dy].map((n) => Math.min(14, Math.max(0, n)))));
  const type = (_x, _y, point) =>
    page.evaluate((point) => {
      document.querySelector("#entry").value = point;
      window.press("Enter");
    }, point);
  const elapse = async () => {
    await page.evaluate(() => window.elapse());
    if (!model.thinking) return;
    const point = await page.evaluate(() => document.querySelector('[aria-label*="white, last move"]').dataset.point);
    assert.ok(POINTS.includes(point) && !model.game.moves.includes(point));
    model.add(point);
  };
  const inputs = [
    [25, at((x, y) => page.mouse.click(x, y))],
    [10, at((x, y) => page.touchscreen.tap(x, y))],
    [10, at(type)],
    [6, () => key(below(2) ? "Enter" : "Space", () => model.place(...model.cursor))],
    ...[arrow("Left", -1, 0), arrow("Right", 1, 0), arrow("Up", 0, 1), arrow("Down", 0, -1)].map((input) => [4, input]),
    [5, () => key("lrtxq"[below(5)])],
    [20, elapse],
    [4, () => press("Undo").then(() => model.undo())],
    [2, () => key("Shift+U", () => model.redo())],
    [1, () => press(isOver(model.game.moves) ? "Play again" : "New game").then(() => model.restart(model.game.computer))],
    [1, () => press(model.game.computer ? "Two players" : "Play computer").then(() => model.restart(!model.game.computer))],
    [4, () => press("Restore previous game").then(() => (model.game = model.previous.pop() ?? model.game))],
  ].flatMap(([weight, input]) => Array(weight).fill(input));

  /** Taken in one and the same state, so that figures from different times compare. */
  const footprint = async () => {
    for (const computer of [true, false]) {
      await press(computer ? "Play computer" : "Two players");
      if (model.game.computer !== computer) model.restart(computer);
    }
    await at(type)();
    // Chromium itself holds the cell that a pointer last touched, and with it a grid that has been replaced.
    const { x, y } = await page.locator("header h1").boundingBox();
    await page.touchscreen.tap(x + 5, y + 5);
    await page.mouse.click(x + 5, y + 5);
    await tools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    return { nodes, listeners: jsEventListeners, heap: usedSize, wasm: await page.evaluate(() => window.memory.buffer.byteLength) };
  };

  const footprints = [];
  const statuses = new Set();
  for (let count = 1; count <= INPUTS; count++) {
    await inputs[below(inputs.length)]();
    const { moves } = model.game;
    const expected = { labels: labelsOf(moves).join("|"), status: model.headline, tabStops: [name(...model.cursor)], drawn: moves.length, canRestore: model.previous.length > 0 };
    assert.deepEqual(await page.evaluate(glance), expected, `input ${count}`);
    statuses.add(model.status);
    if (count % 1000 === 0) footprints.push(await footprint());
  }
  assert.equal(statuses.size, 5, "both sides won, and the computer thought");

  t.diagnostic(JSON.stringify(footprints));
  const [warm, last] = [footprints[1], footprints.at(-1)];
  for (const [figure, slack] of Object.entries({ nodes: 50, listeners: 2, heap: 500_000, wasm: 256 * 1024 })) {
    assert.ok(last[figure] <= warm[figure] + slack, `${figure} grew from ${warm[figure]} to ${last[figure]}`);
  }
});
