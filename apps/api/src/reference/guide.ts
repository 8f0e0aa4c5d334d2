// What a reader must know before any route makes sense.
import { SQUARE_COSTS, SQUARE_NAMES, type Square } from '@gridquest/core/maze';
import { html } from 'hono/html';
import { EXAMPLE_MAZE } from '../routes/fields.ts';
import { type Markup, prose, table } from './schema-table.ts';

const symbols = (Object.keys(SQUARE_COSTS) as Square[]).map((square) => [
  html`<code>${square}</code>`,
  SQUARE_NAMES[square],
  Number.isFinite(SQUARE_COSTS[square]) ? String(SQUARE_COSTS[square]) : 'It cannot be entered',
]);

const paragraph = (text: string) => html`<p>${prose(text)}</p>`;

export const GUIDE: readonly { readonly id: string; readonly title: string; readonly body: Markup }[] = [
  {
    id: 'maze-text',
    title: 'Maze text',
    body: [
      paragraph('The simplest map is a line of symbols for each row. The spaces between them are optional.'),
      html`<pre>${EXAMPLE_MAZE}</pre>`,
      table(['Symbol', 'Square', 'Cost of entering it'], symbols),
      paragraph(
        'A route goes up, down, left or right from `S` to `E`, and costs the sum of the squares that it enters. Send ' +
          'the text as the whole body, or as `map` in JSON with `\\n` between the rows.',
      ),
      paragraph(
        'Where `from` or `to` moves an end, the old marker becomes an open square that costs 1, and the new end is free.',
      ),
    ],
  },
  {
    id: 'query-strings',
    title: 'Points and query strings',
    body: [
      paragraph(
        'In JSON a point is `{ "x": 3, "y": 0 }`. `x` is the column and `y` is the row, both counted from 0 at the top ' +
          'left. Only hunts count `y` from the bottom.',
      ),
      paragraph(
        'When the body is a map file, options go in the query string. There a point is written `x,y`, so the column ' +
          'comes first. This starts in the top right corner of the maze above, and ends two squares down:',
      ),
      html`<pre>POST /v1/solve?from=3,0&amp;to=3,2

{"status":"found","cost":1,"path":[{"x":3,"y":0},{"x":3,"y":1},{"x":3,"y":2}]}</pre>`,
      paragraph(
        'It costs 1 because the goal of a maze is free, as `E` is. An option that is true needs no value, as in ' +
          '`?closest`. Repeat a name to give a list, as in `?layers=Ground&layers=Rocks`. Lists of points need JSON.',
      ),
    ],
  },
];
