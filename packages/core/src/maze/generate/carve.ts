// Each function here gives a plot of stone and open squares whose open squares are all connected.

import type { Random } from '../../base/random.ts';
import type { Work } from '../../game/work.ts';
import { CELLS_A_PAUSE, cellAt, newPlot, OPEN, type Plot, STONE, stepsOf } from './plot.ts';

/**
 * Corridors one square wide, joining the squares whose x and y are both even. With `loops` at 0 they form a tree;
 * otherwise that many dead ends in a hundred are knocked through. `branching` in a hundred steps start a side passage.
 */
export function* carveCorridors(
  width: number,
  height: number,
  random: Random,
  branching: number,
  loops: number,
): Work<Plot> {
  const plot = newPlot((width - 1) | 1, (height - 1) | 1, STONE);
  const { cells } = plot;
  const steps = stepsOf(plot);
  const WAITING = 2;
  function* junctions(visit: (cell: number) => void): Work<void> {
    for (let y = 0; y < plot.height; y += 2) {
      for (let x = 0; x < plot.width; x += 2) visit(cellAt(plot, x, y));
      yield width;
    }
  }
  // A sideways step of two can wrap to another row, but that row is odd and has no junctions.
  const breakThrough = (cell: number, beyond: number): number | undefined => {
    const exits = steps.filter(
      (step) => cells[cell + step] === STONE && cells[cell + 2 * step] === beyond && isInner(cell + step),
    );
    if (!exits[0]) return undefined;
    const step = exits[random(exits.length)]!;
    cells[cell + step] = cells[cell + 2 * step] = OPEN;
    return cell + 2 * step;
  };
  const isInner = (cell: number): boolean => cell % plot.stride < plot.width;
  yield* junctions((cell) => {
    cells[cell] = WAITING;
  });
  const growing = [cellAt(plot, random((plot.width + 1) / 2) * 2, random((plot.height + 1) / 2) * 2)];
  cells[growing[0]!] = OPEN;
  for (let visits = 1; growing[0]; visits++) {
    if (visits % CELLS_A_PAUSE === 0) yield CELLS_A_PAUSE;
    const at = random(100) < branching ? random(growing.length) : growing.length - 1;
    const next = breakThrough(growing[at]!, WAITING);
    if (next) growing.push(next);
    else {
      growing[at] = growing.at(-1)!;
      growing.pop();
    }
  }
  yield* junctions((cell) => {
    const isDeadEnd = steps.filter((step) => cells[cell + step]).length === 1;
    if (isDeadEnd && random(100) < loops) breakThrough(cell, OPEN);
  });
  return yield* stretch(plot, width, height, random);
}

/** Reaches an even size by doubling one line of wall, which makes no new loop. */
function* stretch(odd: Plot, width: number, height: number, random: Random): Work<Plot> {
  const plot = newPlot(width, height, STONE);
  const doubled = (size: number): number => (size % 2 ? size : random(size / 2 - 1) * 2 + 1);
  const [column, row] = [doubled(width), doubled(height)];
  for (let y = 0; y < height; y++) {
    const from = cellAt(odd, 0, y > row ? y - 1 : y);
    for (let x = 0; x < width; x++) plot.cells[cellAt(plot, x, y)] = odd.cells[from + (x > column ? x - 1 : x)]!;
    yield width;
  }
  return plot;
}

/** Rooms, by dividing the board again and again. Walls stand on odd lines and doors on even ones, so none is shut. */
export function* carveRooms(width: number, height: number, random: Random): Work<Plot> {
  const plot = newPlot(width, height, OPEN);
  function* divide(corner: number, across: number, along: number, acrossStep: number, alongStep: number): Work<void> {
    if (along > across || (along === across && across > 6 && random(2)))
      [across, along, acrossStep, alongStep] = [along, across, alongStep, acrossStep];
    if (across < 7) {
      // What is left is a room. A large one gets a pillar or a pair.
      if (along > 4) plot.cells[corner + (1 + 2 * random(2)) * acrossStep + (1 + 2 * random(2)) * alongStep] = STONE;
      return;
    }
    const wall = 3 + 2 * random((across - 5) >> 1);
    const first = corner + wall * acrossStep;
    for (let at = 0; at < along; at++) plot.cells[first + at * alongStep] = STONE;
    for (let at = 0; at < along; at += 6) {
      plot.cells[first + (at + 2 * random(Math.min(3, (along - at + 1) >> 1))) * alongStep] = OPEN;
    }
    if (across * along > CELLS_A_PAUSE) yield CELLS_A_PAUSE;
    yield* divide(corner, wall, along, acrossStep, alongStep);
    yield* divide(first + acrossStep, across - wall - 1, along, acrossStep, alongStep);
  }
  yield* divide(cellAt(plot, 0, 0), width, height, 1, plot.stride);
  return plot;
}

/** Ragged chambers four or five squares apart, joined by wandering tunnels on the plan of a small corridor maze. */
export function* carveCaverns(width: number, height: number, random: Random): Work<Plot> {
  const plot = newPlot(width, height, STONE);
  const [columns, rows] = [width, height].map((size) => Math.max(2, Math.floor((2 * size + 7) / 9))) as [
    number,
    number,
  ];
  const plan = yield* carveCorridors(columns * 2 - 1, rows * 2 - 1, random, 30, 100);
  const within = (at: number, count: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor((at * (size - 3)) / (count - 1)) + random(3)));
  const open = (x: number, y: number): void => {
    plot.cells[cellAt(plot, x, y)] = OPEN;
  };
  const tunnel = ([x, y]: Centre, [toX, toY]: Centre): void => {
    for (open(x, y); x !== toX || y !== toY; open(x, y)) {
      if (random(Math.abs(toX - x) + Math.abs(toY - y)) < Math.abs(toX - x)) x += Math.sign(toX - x);
      else y += Math.sign(toY - y);
    }
  };
  const centres: Centre[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const centre: Centre = [within(column, columns, width), within(row, rows, height)];
      const junction = cellAt(plan, column * 2, row * 2);
      if (plan.cells[junction - 1] || (column && !random(3))) tunnel(centres[column - 1]!, centre);
      if (plan.cells[junction - plan.stride] || (row && !random(3))) tunnel(centres[column]!, centre);
      centres[column] = centre;
      for (let spokes = 3 + random(12); spokes > 0; spokes--) {
        const dx = random(5) - 2;
        const dy = random(5) - 2;
        const x = centre[0] + dx;
        const y = centre[1] + dy;
        if (dx * dx + dy * dy < 6 && x >= 0 && y >= 0 && x < width && y < height) tunnel(centre, [x, y]);
      }
    }
    yield width * 4;
  }
  return plot;
}

type Centre = [x: number, y: number];

/** For boards too narrow for any style: open ground with lone stones, which never touch and so shut nothing off. */
export function* carveYard(width: number, height: number, random: Random): Work<Plot> {
  const plot = newPlot(width, height, OPEN);
  if (Math.min(width, height) < 2) return plot;
  for (let y = random(2); y < height; y += 2) {
    for (let x = random(2); x < width; x += 2) if (!random(3)) plot.cells[cellAt(plot, x, y)] = STONE;
    yield width;
  }
  return plot;
}

/** A tree for a board one or two squares broad: one corridor, with alcoves. */
export function* carveGallery(width: number, height: number, random: Random): Work<Plot> {
  const plot = newPlot(width, height, OPEN);
  for (let at = 0; at < Math.max(width, height) && Math.min(width, height) > 1; at++) {
    if (at % 2 || random(2)) plot.cells[width < height ? cellAt(plot, 1, at) : cellAt(plot, at, 1)] = STONE;
    yield 2;
  }
  return plot;
}
