// Fields that several routes share.
import { z } from '@hono/zod-openapi';

export const point = z
  .strictObject({ x: z.int(), y: z.int() }, 'expected a point { x, y }')
  .openapi('Point', { description: 'A cell, zero-based from the top left.' });

export const date = z.iso.date('expected a day of the calendar, as YYYY-MM-DD');

export const side = z.int().min(1);

export const EXAMPLE_MAZE = 'S . R .\n. # D .\n. . . E\n';

export const EXAMPLE_CAVE = '.....\n.###.\n.....\n';
