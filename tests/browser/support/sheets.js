// The menu and the other sheets, worked as a player would. `is` gives another language's names.
import { button, front, settled } from "./page.js";
import { words } from "./words.js";

const ENGLISH = words("en");
const LEVELS = ["Beginner", "Casual", "Club", "Expert", "Master"];

/** Waits until no sheet is open. */
export async function untilClosed(page) {
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  await settled(page);
}

export async function closeSheet(page, { is } = ENGLISH) {
  await settled(page);
  if (await page.locator("dialog[open]").count()) await button(page, is("close")).click();
  await untilClosed(page);
}

/** Opens the sheet of that name from the menu, closing any other. */
export async function menu(page, name, language = ENGLISH) {
  await closeSheet(page, language);
  await button(page, language.is("menu")).click();
  await page.locator("dialog[open]").waitFor();
  await button(page, name).click();
}

/** Turns a switch in Settings on or off. */
export async function setting(page, name, isOn = true, language = ENGLISH) {
  await menu(page, language.is("settings"), language);
  await front(page).getByLabel(name).setChecked(isOn);
  await closeSheet(page, language);
}

/** Opens the game sheet and chooses each of `names` in it: a step, a colour, a rule, a start or who opens. */
export async function chooseTerms(page, names) {
  await page.locator("#terms").click();
  for (const name of names) {
    const radio = page.locator("dialog").getByRole("radio", { name: typeof name === "string" ? new RegExp(`^${name}(, beaten)?$`) : name, includeHidden: true });
    await radio.waitFor({ state: "attached" });
    if (!(await radio.isVisible())) await page.locator("dialog summary").click();
    await radio.check();
  }
}

/** The same, and starts that game. */
export async function startGame(page, ...names) {
  await chooseTerms(page, names);
  await page.locator("dialog button[data-look=main]").click();
  await untilClosed(page);
}

/** The same, for the game on the board. */
export async function changeGame(page, ...names) {
  await chooseTerms(page, names);
  await button(page, "Change, and keep this game").click();
  await untilClosed(page);
}

/** A new game against a level from 1 to 5. */
export const chooseLevel = (page, level) => startGame(page, LEVELS[level - 1]);
