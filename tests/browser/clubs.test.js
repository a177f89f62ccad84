// Opening libraries, and tournament Renju.
import assert from "node:assert/strict";
import { test } from "node:test";
import { commented, library } from "../../scripts/lib/renlib.js";
import { assertAccessible, button, cell, isInView, open, phone, play, reads, said, site, status, stones, tap, twoPlayers } from "./support/page.js";
import { menu, setting, startGame } from "./support/sheets.js";
import { words } from "./support/words.js";

async function importFile(page, buffer, language = words("en")) {
  await menu(page, language.is("import"), language);
  await page.locator("#record-file").setInputFiles({ name: "openings.lib", mimeType: "", buffer });
}

test("a large library shows its progress, opens at its start in Analyse, and comes back from My games", async (t) => {
  const page = await open(t, phone(390, 664));
  await setting(page, "Keep my games");
  await importFile(page, library(300_000));
  await page.locator(".notice", { hasText: /\d%$/ }).waitFor();
  await page.locator(".graph").waitFor();
  assert.deepEqual(await stones(page), []);
  await play(page, "h8");
  const branches = page.locator('[aria-label*="a line goes on here"]');
  assert.equal(await branches.count(), 4);
  const second = await branches.last().getAttribute("data-point");
  await cell(page, second).tap();
  await page.locator(`[data-point=${second}][data-taken]`).waitFor();
  assert.equal(await page.locator(".tree button[aria-label=Undo]").getAttribute("aria-disabled"), "true");
  await page.waitForFunction(() => new Promise((resolve) => {
    indexedDB.open("gomoku").onsuccess = ({ target: { result } }) => {
      result.transaction("games").objectStore("games").count().onsuccess = ({ target }) => resolve(target.result);
    };
  }));
  await page.reload();
  await menu(page, "My games");
  await page.locator(".games .open").click();
  await page.getByText("Analyse shows this game's side lines").waitFor();
});

test("a library's comments are read in the code page of the page's language", async (t) => {
  const language = words("zh-Hans");
  const page = await open(t, { url: site.url + language.folder });
  await importFile(page, commented([0xb0, 0xd7, 0xb1, 0xd8, 0xca, 0xa4]), language);
  await reads(page, ".move-list .comment", "白必胜");
  await reads(page, "#sentence", language.has("record-code-page"));
});

for (const [way, window, use] of [["touch", phone(360, 640), tap], ["keyboard", {}, (control) => control.press("Enter")]]) {
  test(`by ${way}: two players go through Soosyrv-8, and each step says whose it is and where`, async (t) => {
    const page = await open(t, window);
    await twoPlayers(page);
    await startGame(page, "Soosyrv-8");
    await reads(page, "#sentence", "First player: Place a black stone on the centre, H8.");
    await use(cell(page, "H8"));
    await said(page, "Black H8. First player: Place a white stone in the central 3×3.");
    assert.equal(await page.locator('[aria-label*="in the allowed square"]').count(), 9);
    await use(cell(page, "H10"));
    await said(page, "This stone must go in the central 3×3.");
    for (const point of ["H9", "H10"]) await use(cell(page, point));
    await use(button(page, "Take Black"));
    await use(cell(page, "H7"));
    await status(page, "Pick a number");
    await assertAccessible(page);
    assert.ok(await isInView(button(page, "8")));
    await (way === "keyboard" ? cell(page, "H7").press("2") : use(button(page, "2")));
    await said(page, /Second player: Take either colour. Black then offers 2 fifth moves.$/);
    await use(button(page, "Take Black"));
    for (const point of ["I8", "G8"]) await use(cell(page, point));
    await said(page, /^G8 is symmetrical to I8/);
    await use(cell(page, "I9"));
    await said(page, "I9 is offered. First player: Keep one for Black: I8 or I9.");
    await use(cell(page, "I9"));
    await reads(page, "#sentence", "The first player has White, and the second Black.");
    assert.equal(await cell(page, "I8").getAttribute("aria-label"), "I8, empty, label A");
  });
}

for (const system of ["Soosyrv-8", "Taraguchi-10"]) {
  for (const opener of ["You open", "The computer opens"]) {
    test(`${system} is played to the sixth move against the computer: ${opener}`, async (t) => {
      const page = await open(t);
      await startGame(page, system, opener);
      const points = ["H8", "H9", "I10", "G9", "J7", "F6", "K9", "E9", "G11", "I5", "K6", "F11", "L11", "E5", "K12", "D7"];
      for (let turn = 0; (await status(page, /^(?!The computer)/)) !== "Your move"; turn++) {
        assert.ok(turn < 60);
        const choice = page.locator(".buttons button[aria-describedby]");
        const marked = page.locator('[aria-label*="empty"][aria-label*="allowed"]');
        const isKeeping = /^Keep/.test(await page.locator("#sentence").textContent());
        if (await choice.count()) await choice.first().click();
        else if (isKeeping) await page.locator('[aria-label*="offered"]').first().click();
        else if (await marked.count()) await marked.first().click();
        else await cell(page, points[turn % points.length]).click();
        await stones(page);
      }
      await reads(page, "#sentence", /^You have (Black|White), and the computer/);
      assert.ok([5, 6].includes((await stones(page)).length));
    });
  }
}
