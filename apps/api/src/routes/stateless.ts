import type { Endpoint } from '../http/endpoint.ts';
import { field, reach } from './areas.ts';
import { caveOfTheDay, mazeOfTheDay } from './daily.ts';
import { generateCave, generateMaze } from './generate.ts';
import { grade } from './grade.ts';
import { par } from './par.ts';
import { health, limits } from './server.ts';
import { solve } from './solve.ts';

/** The routes that need no storage, in the order that the reference lists them. */
export const statelessEndpoints: readonly Endpoint[] = [
  solve,
  reach,
  field,
  grade,
  generateMaze,
  generateCave,
  mazeOfTheDay,
  caveOfTheDay,
  par,
  health,
  limits,
];
