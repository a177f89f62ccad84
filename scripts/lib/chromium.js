import { chromium } from "playwright-core";

export const OFFLINE_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];

/**
 * Starts the Chromium that scripts/tools.sh found.
 * @param {import("playwright-core").LaunchOptions} options
 */
export function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: [...OFFLINE_FLAGS, ...args], ...options });
}
