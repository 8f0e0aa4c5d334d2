// The fields that the routes over a map share.
import { MAP_FORMATS } from '@gridquest/formats';
import { z } from '@hono/zod-openapi';
import { listOf } from '../http/validate.ts';
import { point } from './fields.ts';

export type CostRows = readonly (readonly (number | '#' | null)[])[];

// Only the outline is checked here: each cost is checked as the grid is built, which is far quicker than zod.
const costRows = z
  .custom<CostRows>(
    (rows) => Array.isArray(rows) && rows.every(Array.isArray),
    'expected an array of rows, each an array of costs',
  )
  .openapi({
    type: 'array',
    items: {
      type: 'array',
      items: { anyOf: [{ type: 'number', exclusiveMinimum: 0 }, { type: 'string', enum: ['#'] }, { type: 'null' }] },
    },
  });

const MOST_NAMES = 100;
const LONGEST_LEGEND = 1000;

const names = listOf(z.string(), MOST_NAMES).optional();

/** How to read a file. */
export const readingFields = {
  format: z.enum(MAP_FORMATS).optional().describe('The format of `map`, where it cannot be told from the text.'),
  legend: z
    .string()
    .max(LONGEST_LEGEND)
    .optional()
    .describe('What the symbols of `map` mean, as in `X=wall,O=1,A=start,B=end`.'),
  wall: z.number().optional().describe('In a `map` of numbers, the one that is a wall.'),
  skipLines: z.int().min(0).optional().describe('How many lines at the top of `map` to ignore.'),
  layers: names.describe('The layers of a Tiled or LDtk level that count. The default is all.'),
  wallLayers: names.describe('The layers of a level whose every tile is a wall.'),
  wallTiles: names.describe('Tiles with one of these as their class, or as a property that is true, are walls.'),
  empty: z.enum(['open', 'wall']).optional().describe('What a level’s cell with no tile is. The default is `open`.'),
  level: z.string().optional().describe('Which level of an LDtk project, by name.'),
  threshold: z.number().optional().describe('In an image, tones darker than this are walls. Black is 0.'),
};

/** The fields that give a map and its rule of movement. */
export const mapFields = {
  map: z
    .string()
    .optional()
    .describe(
      'Maze text, which is a line of `S`, `E`, `.`, `R`, `D` and `#` for each row, or the text of a CSV, JSON, Tiled, ' +
        'LDtk or other map file. A PNG or binary PGM goes as a base64 data URL. A reference to another file is never ' +
        'followed.',
    ),
  rows: costRows
    .optional()
    .describe('In place of `map`: `rows[y][x]` is the cost of entering a cell, above 0. A wall is `"#"` or `null`.'),
  ...readingFields,
  diagonals: z
    .enum(['never', 'no-walls', 'one-wall', 'always'])
    .optional()
    .describe('How many of the two cells that a diagonal step passes between may be walls. The default is `never`.'),
};

/** The fields of {@link mapFields} that a query string can give. */
export const MAP_OPTIONS = Object.keys(mapFields).filter((name) => !['map', 'rows', 'steps'].includes(name));

export const points = z.union([point, listOf(point)], 'expected a point { x, y }, or an array of points');

export const blocked = listOf(point).optional().describe('Walls for this query alone, such as other units.');

export const noStop = listOf(point).optional().describe('Cells that may be crossed but not ended on, such as allies.');

export const notes = z
  .array(z.string())
  .optional()
  .describe('What was assumed or skipped in reading `map`, if anything.');
