// The worker in Chromium: its speed, its memory, and what it costs the page. Needs an idle machine.
import { execFileSync } from "node:child_process";
import { launchChromium } from "./chromium.js";
import { benchInWorker, benchNatively, nativeProgram, WITHOUT_AVX2 } from "./engine-bench.js";
import { host } from "./host.js";
import { median, report } from "./report.js";

const ROUNDS = 5;
const GAMES = 21;

const site = await host("dist");
const browser = await launchChromium();
const page = await browser.newPage({ serviceWorkers: "block" });
// Times each job from the request to the worker's latest message.
await page.addInitScript(`{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (request[0] === 0) window.jobStart = performance.now();
    this.onmessage = (event) => (window.jobTime = event.timeStamp - jobStart);
    post.call(this, request);
  };
}`);
await page.goto(site.url);

/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const jobTime = async () => Number(await page.evaluate("jobTime"));

/** @param {string[]} moves */
async function load(moves) {
  await page.goto(`${site.url}#${moves.join("")}`);
  await page.locator("#announcer", { hasText: new RegExp(`Loaded a game of ${moves.length} moves|later position`) }).waitFor();
}

/** @type {(moves: string[], level: number, seed: number) => string | undefined} */
function nativeMove(moves, level, seed) {
  const stones = moves.map((move, index) => `${move.charCodeAt(0) - 97},${Number(move.slice(1)) - 1},${1 + ((moves.length - index) % 2)}\n`);
  const input = `START 15\nBOARD\n${stones.join("")}DONE\n`;
  const output = execFileSync(nativeProgram("release"), ["--level", `${level}`, "--seed", `${seed}`], { input, encoding: "utf8" });
  const [, x, y] = output.match(/^(\d+),(\d+)/m) ?? [];
  return x && String.fromCharCode(97 + Number(x)) + (Number(y) + 1);
}

/**
 * A game between two neighbouring levels. The program refuses to move once it is over.
 * @param {number} seed
 */
function playGame(seed) {
  const moves = ["h8"];
  for (let move; (move = nativeMove(moves, 1 + (seed % 3) + (moves.length % 2), seed)); ) moves.push(move);
  return moves;
}

/**
 * Leaves Master thinking in an early position.
 * @param {string[]} moves
 */
async function askMaster(moves) {
  await load(moves.slice(0, 4));
  await press("Play the computer from here");
  await page.locator("#terms").click();
  const master = page.getByRole("radio", { name: "Master", exact: true });
  const isChosen = await master.isChecked();
  await master.check();
  await press(isChosen ? "Close" : "Change, and keep this game");
  await page.locator(`[data-point=${moves[4].toUpperCase()}]`).click();
}
const masterReplies = () => page.locator('[aria-label*="white, last move"]').waitFor();

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push({ native: benchNatively("release", WITHOUT_AVX2).speed, simd: (await benchInWorker(page, "simd")).speed, scalar: (await benchInWorker(page, "scalar")).speed });
}
console.table(rounds);
report("SIMD worker / native speed without AVX2", median(rounds.map(({ simd, native }) => simd / native)), "at least", 0.7);
report("SIMD worker / scalar worker speed", median(rounds.map(({ simd, scalar }) => simd / scalar)), "at least", 1);

const games = Array.from({ length: GAMES }, (_, seed) => playGame(seed));
// From the click until the chart shows, and until its progress bar has gone.
const review = `new Promise((resolve) => {
  const [start, times] = [performance.now(), []];
  const watch = new MutationObserver(() => {
    if (!document.querySelector(".chart")) return;
    times[0] ??= performance.now() - start;
    if (!document.querySelector("progress")) resolve([times[0], performance.now() - start], watch.disconnect());
  });
  watch.observe(document.body, { subtree: true, childList: true });
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Review").click();
})`;
const [findings, reviews, masterMoves] = /** @type {number[][]} */ ([[], [], []]);
for (const moves of games) {
  await askMaster(moves);
  await masterReplies();
  masterMoves.push(await jobTime());
  await load(moves);
  const [first, whole] = /** @type {number[]} */ (await page.evaluate(review));
  findings.push(first);
  reviews.push(whole);
}
report("first finding / Master move, medians", median(findings) / median(masterMoves), "at most", 1);
console.log(`median game ${median(games.map((moves) => moves.length))} moves, review ${median(reviews).toFixed(0)} ms, Master move ${median(masterMoves).toFixed(0)} ms`);
report("review / Master move, medians", median(reviews) / median(masterMoves), "at most", 3);

// From a step's click to the first opinion of the new position on the page.
const step = `new Promise((resolve) => {
  const [start, list] = [performance.now(), document.querySelector(".best-moves ol")];
  const watch = new MutationObserver((changes) => changes.some((change) => change.addedNodes.length) && resolve(performance.now() - start, watch.disconnect()));
  watch.observe(list, { childList: true });
  document.querySelector(".stepper [data-part=previous]").click();
})`;
const opinions = [];
for (const moves of games.slice(0, ROUNDS)) {
  await load(moves);
  await press("Analyse");
  await page.locator(".chart").waitFor();
  for (let left = moves.length; left > 0; left--) {
    opinions.push(Number(await page.evaluate(step)));
    await page.waitForTimeout(200);
  }
}
report("first opinion after a step, median ms", median(opinions), "at most", 150);

const memory = await page.workers()[0].evaluate("import(`./worker-${name}.js`).then((module) => module.default()).then((wasm) => wasm.memory.buffer.byteLength)");
report("worker memory after all that, MB", Number(memory) / 1e6, "at most", 64);

await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.evaluate(`window.longTasks = []; new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" })`);
let longTasks = 0;
for (const moves of games.slice(0, ROUNDS)) {
  await askMaster(moves);
  // Past the cap on a move. Polling the page instead would add tasks of its own.
  await page.waitForTimeout(3000);
  await masterReplies();
  longTasks += Number(await page.evaluate("longTasks.filter((task) => task.startTime > jobStart && task.startTime < jobStart + jobTime - 1).length"));
}
report("long tasks while Master thinks, 4x", longTasks, "at most", 0);

await browser.close();
site.close();
