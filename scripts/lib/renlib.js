// RenLib files, made up for the tests and the benchmark.

const HEADER = Buffer.from("\xffRenLib\xff\x03\x00".padEnd(20, "\xff"), "latin1");
const [LABELLED, COMMENTED, LEAF, SIBLING] = [0x01, 0x08, 0x40, 0x80];
const CENTRE = 0x78;
// Near the centre, with every fifth row and column left out, so that no line can make five.
const PLACES = [3, 5, 6, 7, 8, 10, 11].flatMap((row) => [3, 5, 6, 7, 8, 10, 11].map((column) => 16 * row + column + 1));

/** @type {(bytes: number[]) => Buffer} One move, on the centre, with these bytes as its comment. */
export const commented = (bytes) => Buffer.from([...HEADER, CENTRE, COMMENTED | LEAF, ...bytes, ...(bytes.length % 2 ? [0] : [0, 0])]);

/**
 * As in a real library, each of Black's moves has several answers, and each of those one. A tenth have a label.
 * @param {number} moves
 */
export function library(moves) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const bytes = [...HEADER];
  /** @type {(place: number, size: number, line: number[], hasSibling: boolean) => void} */
  const add = (place, size, line, hasSibling) => {
    const isLabelled = random() < 0.1;
    bytes.push(place, (size === 1 ? LEAF : 0) | (hasSibling ? SIBLING : 0) | (isLabelled ? LABELLED : 0));
    if (isLabelled) bytes.push(0, 1, 97, 0);
    const taken = [...line, place];
    const free = PLACES.filter((other) => !taken.includes(other));
    const count = Math.min(size - 1, taken.length % 2 ? 4 : 1);
    for (let child = 0; child < count; child++) {
      const [next] = free.splice(Math.floor(random() * free.length), 1);
      add(next, Math.floor((size - 1 + child) / count), taken, child < count - 1);
    }
  };
  add(CENTRE, moves, [], false);
  return Buffer.from(bytes);
}
