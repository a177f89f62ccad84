/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Prints a figure beside its budget, and makes the program fail if it breaks it.
 * @param {string} name
 * @param {number} value
 * @param {"at most" | "at least"} bound
 * @param {number} limit
 */
export function report(name, value, bound, limit) {
  const kept = bound === "at most" ? value <= limit : value >= limit;
  console.log(`${kept ? "ok  " : "FAIL"} ${name.padEnd(34)} ${String(+value.toFixed(3)).padStart(8)}  (${bound} ${limit})`);
  if (!kept) process.exitCode = 1;
}
