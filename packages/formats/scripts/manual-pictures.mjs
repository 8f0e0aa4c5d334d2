// Draws the manual's pictures with the library itself. After a build, run: node packages/formats/scripts/manual-pictures.mjs

import { mkdirSync, writeFileSync } from 'node:fs';
import { Grid, Pathfinder, WALL } from '@gridquest/core';
import { DIAGONALS, HEX_LAYOUTS } from '@gridquest/core/internal';
import { smooth } from '@gridquest/core/sight';
import { drawSvg } from '@gridquest/formats/picture';

const FOLDER = new URL('../../../docs/pictures/', import.meta.url);
const TITLE_HEIGHT = 30;
const WIDEST = 840;

const at = (x, y) => ({ x, y });

/** In a row, # is a wall, a digit is a cost, and a dot costs 1. */
function gridOf(rows, shape) {
  const costOf = (symbol) => (symbol === '#' ? WALL : Number(symbol) || 1);
  return Grid.fromRows(
    rows.map((row) => [...row].map(costOf)),
    shape,
  );
}

/** Sets pictures side by side, each under its title. */
function sheet(description, panels) {
  let [width, height] = [0, 0];
  const parts = Object.entries(panels).map(([title, svg]) => {
    const [across, down] = /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
    const label = `<text x="${across / 2}" y="${TITLE_HEIGHT}" font-size="22" text-anchor="middle">${title}</text>`;
    const part = `<g transform="translate(${width})"><g transform="translate(0 ${TITLE_HEIGHT})">${svg}</g>${label}</g>`;
    [width, height] = [width + across, Math.max(height, down + TITLE_HEIGHT)];
    return part;
  });
  const scale = Math.min(1, WIDEST / width);
  const size = `width="${Math.round(width * scale)}" height="${Math.round(height * scale)}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" font-family="ui-monospace, Menlo, Consolas, monospace">
<title>${description}</title>
<rect width="${width}" height="${height}" fill="#ffffff"/>
${parts.join('\n')}
</svg>
`;
}

function diagonals() {
  const grid = gridOf(['.....', '.....', '...#.', '..#..', '.....']);
  const panels = DIAGONALS.map((rule) => {
    const result = new Pathfinder(grid, { diagonals: rule }).find(at(0, 0), at(4, 4), { fewestTurns: true });
    return [`'${rule}'`, drawSvg({ grid }, result)];
  });
  return sheet('The cheapest route past two walls, under each of the four diagonal rules', Object.fromEntries(panels));
}

function hexLayouts() {
  const panels = HEX_LAYOUTS.map((hex) => {
    const grid = gridOf(['....', '.#..', '..#.', '....'], { hex });
    return [`'${hex}'`, drawSvg({ grid }, new Pathfinder(grid).find(at(0, 0), at(3, 3)))];
  });
  return sheet('The same rows of cells in each of the four hex layouts', Object.fromEntries(panels));
}

function steps() {
  const grid = gridOf(['...#...', '...#...', '...#...', '...#...']);
  for (const x of [0, 1]) grid.setStep(at(x, 2), at(x, 1), WALL);
  for (const y of [0, 1, 2]) grid.setStep(at(5, y), at(6, y), WALL, { both: true });
  grid.setStep(at(1, 3), at(4, 3), 5, { both: true });
  const finder = new Pathfinder(grid);
  const [west, east] = [at(0, 0), at(6, 1)];
  return sheet('A cliff, a thin wall and a teleporter, crossed in each direction', {
    'Down the cliff': drawSvg({ grid }, finder.find(west, east, { fewestTurns: true })),
    'Back the long way': drawSvg({ grid }, finder.find(east, west, { fewestTurns: true })),
  });
}

function smoothing() {
  const grid = gridOf(['........', '........', '...##...', '...##...', '...##...']);
  const finder = new Pathfinder(grid, { diagonals: 'no-walls' });
  const result = finder.find(at(0, 4), at(7, 3));
  return sheet('A route round a wall, before and after smoothing', {
    find: drawSvg({ grid }, result),
    smooth: drawSvg({ grid }, result, { smoothed: smooth(finder, result.path) }),
  });
}

mkdirSync(FOLDER, { recursive: true });
const pictures = { diagonals, 'hex-layouts': hexLayouts, steps, smoothing };
for (const [name, draw] of Object.entries(pictures)) writeFileSync(new URL(`${name}.svg`, FOLDER), draw());
