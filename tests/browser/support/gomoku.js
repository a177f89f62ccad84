// The rules again, and a player good enough to beat Casual. Shares nothing with the Rust code.

export const name = (x, y) => `${"ABCDEFGHIJKLMNO"[x]}${y + 1}`;
export const POINTS = Array.from({ length: 225 }, (_, i) => name(i % 15, Math.floor(i / 15)));
export const points = (text) => text.toUpperCase().match(/[A-O]\d+/g) ?? [];
export const colourOf = (index) => (index % 2 ? "white" : "black");

/** Sixty moves in blocks of four, which make no line. */
export const LONG_GAME = POINTS.filter((_, i) => i % 3 !== 2 && Math.floor(i / 15) % 3 !== 2).slice(0, 60).join("").toLowerCase();

const FIVES = [];
for (let y = 0; y < 15; y++) {
  for (let x = 0; x < 15; x++) {
    for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [1, -1]]) {
      if (x + 4 * dx < 15 && y + 4 * dy < 15 && y + 4 * dy >= 0) FIVES.push([0, 1, 2, 3, 4].map((n) => name(x + n * dx, y + n * dy)));
    }
  }
}

const boardOf = (moves) => new Map(moves.map((point, index) => [point, colourOf(index)]));

export function winningStones(moves) {
  const board = boardOf(moves);
  return new Set(FIVES.filter((five) => five.every((p) => board.has(p) && board.get(p) === board.get(five[0]))).flat());
}

export const isOver = (moves) => moves.length === 225 || winningStones(moves).size > 0;

/** The 225 cell names that a game should show. */
export function labelsOf(moves) {
  const board = boardOf(moves);
  const lit = winningStones(moves);
  return POINTS.map((p) => [p, board.get(p) ?? "empty", p === moves.at(-1) && "last move", lit.has(p) && "winning line"].filter(Boolean).join(", "));
}

/** The empty points of each five that holds `count` of `colour`'s stones and none of the other's. */
function gaps(board, colour, count) {
  return FIVES.filter((five) => five.filter((p) => board.get(p) === colour).length === count)
    .map((five) => five.filter((p) => !board.has(p)))
    .filter((empty) => empty.length === 5 - count);
}

function winByFours(board, me, other, depth) {
  if (depth === 0 || gaps(board, other, 4).length > 0) return undefined;
  return [...new Set(gaps(board, me, 3).flat())].find((point) => {
    const next = new Map(board).set(point, me);
    const fives = [...new Set(gaps(next, me, 4).flat())];
    return fives.length > 1 || winByFours(next.set(fives[0], other), me, other, depth - 1);
  });
}

export function goodMove(moves) {
  const board = boardOf(moves);
  const [me, other] = [colourOf(moves.length), colourOf(moves.length + 1)];
  const forced = gaps(board, me, 4)[0]?.[0] ?? gaps(board, other, 4)[0]?.[0] ?? winByFours(board, me, other, 6);
  if (forced || moves.length === 0) return forced ?? "H8";

  const score = new Map(POINTS.filter((p) => !board.has(p)).map((p) => [p, 0]));
  for (const [colour, weights] of [[me, [3, 20, 30]], [other, [1, 8, 25]]]) {
    weights.forEach((weight, index) => gaps(board, colour, index + 1).flat().forEach((p) => score.set(p, score.get(p) + weight)));
  }
  const ranked = [...score.keys()].sort((a, b) => score.get(b) - score.get(a));
  const safe = (point) => {
    const next = new Map(board).set(point, me);
    return gaps(next, me, 4).length === 0 && !winByFours(next, other, me, 4);
  };
  return ranked.slice(0, 20).find(safe) ?? ranked[0];
}

/** A seeded stand-in for Math.random. It is also sent to the page, so it uses nothing outside itself. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Plays Black through `table` (place, reply, restart) until Black wins, and returns the moves. */
export async function beatTheComputer(table) {
  for (let games = 0; games < 12; games++) {
    const moves = [];
    while (!isOver(moves) && moves.length < 50) {
      moves.push(goodMove(moves));
      await table.place(moves.at(-1));
      if (isOver(moves)) return moves;
      moves.push(await table.reply(moves));
    }
    await table.restart();
  }
  throw new Error("Black won none of twelve games");
}
