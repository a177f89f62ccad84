import assert from "node:assert/strict";
import { test } from "node:test";
import { POINTS, beatTheComputer, labelsOf, points } from "./support/gomoku.js";
import { button, cell, focused, labels, open, play, reads, reply, said, settled, status, stones, twoPlayers, untilLive } from "./support/page.js";

test("a game against the computer is won by mouse, and Undo reopens it", async (t) => {
  const page = await open(t);
  await reads(page, "#last-move", "Last move: –");
  const moves = await beatTheComputer({
    place: (point) => cell(page, point).click(),
    reply: () => reply(page),
    restart: () => button(page, /^(New game|Play again)$/).click(),
  });
  await status(page, "You win");
  await said(page, `Black ${moves.at(-1)}. Black wins. You beat Casual in ${(moves.length + 1) / 2} moves. You can try Casual 2 next.`);
  await reads(page, "#last-move", `Last move: ${moves.at(-1)}`);
  assert.deepEqual(await labels(page), labelsOf(moves));

  await button(page, "Undo").click();
  assert.deepEqual(await labels(page), labelsOf(moves.slice(0, -1)));
  await button(page, "Undo").click();
  assert.deepEqual(await labels(page), labelsOf(moves.slice(0, -3)));
});

test("six in a row lights all six and ends the game", async (t) => {
  const page = await open(t);
  const game = "c3o1d3o3e3o5g3o7h3o9f3";
  await twoPlayers(page);
  await play(page, `${game}a15`);
  await said(page, "The game is over. Black wins.");
  assert.deepEqual(await labels(page), labelsOf(points(game)));
  const lit = await page.locator("[data-mark=five] use").evaluateAll((glows) => glows.map((glow) => `${glow.getAttribute("x")} ${glow.getAttribute("y")}`));
  assert.deepEqual(lit.sort(), [25, 35, 45, 55, 65, 75].map((x) => `${x} 125`));
  assert.equal(await page.locator('.art [href="#last-move-mark"]').count(), 1);
  await button(page, "Play again").click();
  assert.deepEqual(await stones(page), []);
});

test("a taken point changes nothing, and Undo takes one move between two players", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "h8i9h8");
  await said(page, "H8 is taken.");
  await status(page, "Black to play");
  await button(page, "Undo").click();
  await said(page, "Took back I9. White to play.");
  assert.deepEqual(await stones(page), ["H8, black, last move"]);
});

for (const [name, interrupt] of [
  ["Undo", (page) => button(page, "Undo").click()],
  ["New game", (page) => button(page, "New game").click()],
  ["a change of mode", twoPlayers],
]) {
  test(`no reply arrives after ${name}`, async (t) => {
    const page = await open(t, { prepare: (page) => page.clock.install() });
    await page.clock.pauseAt(Date.now() + 60_000);
    await play(page, "h8a1");
    await status(page, "The computer is thinking");
    assert.deepEqual(await stones(page), ["H8, black, last move"]);
    await interrupt(page);
    await page.clock.runFor(5000);
    assert.deepEqual(await stones(page), []);
  });
}

test("the previous game is offered until the next move", async (t) => {
  const page = await open(t);
  const restore = button(page, "Restore previous game");
  await twoPlayers(page);
  assert.equal(await restore.count(), 0);
  await play(page, "h8i9");
  await page.getByRole("radio", { name: "Play computer" }).check();
  assert.deepEqual(await stones(page), []);
  await restore.press("Enter");
  assert.deepEqual(await labels(page), labelsOf(["H8", "I9"]));
  assert.ok(await page.getByRole("radio", { name: "Two players" }).isChecked());
  assert.equal(await focused(page), "I9");

  await button(page, "New game").click();
  assert.equal(await restore.count(), 1);
  await play(page, "a1");
  assert.equal(await restore.count(), 0);
});

test("a refresh resets the game", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "h8");
  await page.reload();
  await untilLive(page);
  assert.deepEqual(await stones(page), []);
  assert.ok(await page.getByRole("radio", { name: "Play computer" }).isChecked());
});

test("a move re-renders only the cells that it changes", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "c3");
  await settled(page);
  // Any write counts, even of the value that was already there.
  const written = await page.locator("tbody").first().evaluateHandle((rows) => {
    const points = new Set();
    const note = (changes) => changes.forEach(({ target }) => points.add((target.dataset ? target : target.parentElement).dataset.point));
    new MutationObserver(note).observe(rows, { subtree: true, attributes: true, childList: true, characterData: true });
    return points;
  });
  await play(page, "k11");
  await settled(page);
  assert.deepEqual(await written.evaluate((points) => [...points].sort()), ["C3", "K11"]);
});

test("only the new stone fades in", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "h8a1");
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const fading = await page.evaluateHandle(() => ({ x: new Promise((resolve) => addEventListener("animationstart", ({ target }) => resolve(target.getAttribute("x")))) }));
  await play(page, "c3");
  assert.equal(await fading.evaluate(({ x }) => x), "25");
});

test("a full board with no line is a draw", async (t) => {
  // No line has more than two stones of a colour together.
  const [black, white] = [true, false].map((side) => POINTS.filter((_, i) => ((i % 15) + 2 * Math.floor(i / 15)) % 4 < 2 === side));
  const moves = POINTS.map((_, index) => (index % 2 ? white : black)[index >> 1]);
  const page = await open(t, { hash: `#${moves.slice(0, -1).join("")}` });
  await play(page, moves.at(-1));
  await status(page, "Draw");
  await said(page, `Black ${moves.at(-1)}. Draw. The board is full, and nobody has five. Now send your move to your friend. Keep your games on this device?`);
});
