// What is stored, and what My games shows.
import { front, settled, untilLive } from "./page.js";

export const KEEP = "Keep my games";

export async function reload(page) {
  await settled(page);
  await page.reload();
  await untilLive(page);
}

/** Runs `use` on the store of games, after every transaction that the page has begun, and returns its request's result. */
export async function inDatabase(page, use) {
  await settled(page);
  const run = async (use) => {
    if ((await indexedDB.databases()).length === 0) return [];
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("gomoku"));
    return result(use(database.transaction("games", "readwrite").objectStore("games"))).finally(() => database.close());
  };
  return page.evaluate(`(${run})(${use})`);
}

export const records = (page) => inDatabase(page, (games) => games.getAll());
export const items = (page) => settled(page).then(() => page.evaluate(() => ({ ...sessionStorage, ...localStorage })));

/** Each row, without its date. */
export async function listed(page) {
  await front(page).locator("#games-found, p.panel:not(:has-text('Loading'))").waitFor();
  await settled(page);
  const names = await page.locator("ul.games li").evaluateAll((rows) => rows.map((row) => row.querySelector(".open")?.ariaLabel ?? row.querySelector("p").textContent));
  return names.map((name) => name.replace(/, \w+ \d+, \d{4}.*/, ""));
}

/** A row's own button, or with `verb` one of its others. */
export const row = (page, start, verb) => front(page).getByRole("button", { name: new RegExp(`^${verb ? `${verb}: ` : ""}${start}`) });
