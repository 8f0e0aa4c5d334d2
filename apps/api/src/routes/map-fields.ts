// The fields that the routes over a map share.
import { DIAGONALS, HEX_LAYOUTS, METRICS, WRAPS } from '@gridquest/core/internal';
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
  wallTiles: names.describe('More walls in a level: classes, names, tags, properties or tile numbers.'),
  costProperty: z.string().optional().describe('The property that holds a level’s costs, in place of `cost`.'),
  ignore: names.describe('Properties, names, layers, keys or files that must not count. `shapes` is collision shapes.'),
  empty: z
    .enum(['open', 'wall'])
    .optional()
    .describe('What a level’s cell with no tile is. By default it is a wall where the level paints its ground.'),
  allOpen: z.boolean().optional().describe('Accepts a level that has no wall and no cost, which is otherwise refused.'),
  level: z.string().optional().describe('Which level of an LDtk project, by name.'),
  threshold: z.number().optional().describe('In an image, tones darker than this are walls. Black is 0.'),
};

const step = z
  .strictObject({
    from: point,
    to: point,
    extra: z
      .union([z.number().min(0), z.literal('#'), z.null()], 'expected a number of 0 or more, or "#"')
      .describe('What the step costs on top of the cell it enters. `"#"` or `null` forbids it.'),
    both: z.boolean().optional().describe('Sets the way back too.'),
  })
  .openapi('Step', {
    description:
      'Between cells that share a side, this makes a cliff, a thin wall or a slope. Between any others it makes a ' +
      'link, such as stairs or a teleporter.',
  });

/** How the map's cells fit together. */
const shapeFields = {
  hex: z
    .enum(HEX_LAYOUTS)
    .optional()
    .describe(
      'Makes the cells hexagons. Odd or even rows (`r`) sit half a cell right, or columns (`q`) half a cell down.',
    ),
  wrap: z.enum(WRAPS).optional().describe('Joins opposite edges: `x` left to right, `y` top to bottom.'),
  steps: listOf(step).optional().describe('Steps with a cost of their own, set in order after any that `map` has.'),
};

/** What moves over the map. */
const unitFields = {
  diagonals: z
    .enum(DIAGONALS)
    .optional()
    .describe('How many of the two cells that a diagonal step passes between may be walls. The default is `never`.'),
  diagonalCost: z.number().min(1).max(2).optional().describe('A diagonal’s length, from 1 to 2. The default is √2.'),
  size: z
    .int()
    .min(1)
    .optional()
    .describe('The unit covers this many cells each way. Its points name the top left one.'),
};

/** The fields that give a map and the unit on it. */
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
  ...shapeFields,
  ...unitFields,
};

/** The fields of {@link mapFields} that a query string can give. */
export const MAP_OPTIONS = Object.keys(mapFields).filter((name) => !['map', 'rows', 'steps'].includes(name));

export const points = z.union([point, listOf(point)], 'expected a point { x, y }, or an array of points');

export const blocked = listOf(point).optional().describe('Walls for this query alone, such as other units.');

export const noStop = listOf(point).optional().describe('Cells that may be crossed but not ended on, such as allies.');

export const within = z
  .int()
  .min(0)
  .optional()
  .describe('Any cell within this distance of a goal ends the route. The goal may be a wall.');

export const metric = z
  .enum(METRICS)
  .optional()
  .describe('How distance to a goal is measured on squares. The default is `manhattan`. Hexes count steps.');

export const notes = z
  .array(z.string())
  .optional()
  .describe('What was assumed or skipped in reading `map`, if anything.');
