// Programs that need a desktop: a private X display and session bus, on this machine only.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const which = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).stdout.trim();

/** Test options: a plain skip if a program is missing, unless REQUIRE_ALL_BROWSERS forbids it. */
export function needs(...programs) {
  const missing = programs.filter((program) => !which(program));
  return { skip: missing.length > 0 && !process.env.REQUIRE_ALL_BROWSERS && `SKIPPED: this machine has no ${missing.join(", ")}` };
}

export async function until(what, check, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** `start` runs a program on the desktop; `close` ends everything that was started. */
export async function desktop(variables = {}) {
  const home = mkdtempSync(join(tmpdir(), "gomoku-desktop-"));
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, XDG_RUNTIME_DIR: home, GSETTINGS_BACKEND: "memory", ...variables };
  const started = [];
  const start = (program, args, stdout = "ignore") => {
    started.unshift(spawn(program, args, { env, detached: true, stdio: ["ignore", stdout, "ignore"] }));
    return started[0];
  };
  const firstLine = async (program, args) => String(await once(start(program, args, "pipe").stdout, "data")).trim();
  env.DISPLAY = `:${await firstLine("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"])}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine("dbus-daemon", ["--session", "--nofork", "--print-address"]);

  async function close() {
    for (const child of started.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null)) {
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { home, env, start, close };
}
