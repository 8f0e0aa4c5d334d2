import { counted } from '@gridquest/core/internal';
import { type Grade, gradeRoute, type Maze, mazePar } from '@gridquest/core/maze';
import { type ExitCode, isFailure, settleExit } from '../failure.ts';
import { note, printJson, printLines } from '../io/output.ts';
import { readInput } from '../io/read-input.ts';
import { csvLine, type Field, tableLines } from '../io/table.ts';
import { openMaze } from '../maps/open-maze.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { MapFlags } from '../usage/reading-options.ts';

interface GradeFlags extends MapFlags, JsonFlag {
  readonly csv?: true;
}

/** A program that printed for ever must not hold up the rest of the class. */
const MAX_ROUTE_BYTES = 10_000_000;

interface Mark {
  readonly file: string;
  readonly verdict: Grade['verdict'] | 'unreadable';
  readonly legal: boolean;
  readonly cheapest: boolean;
  readonly cost: number | null;
  readonly par: number | null;
  readonly fault?: Grade['fault'];
  readonly error?: { readonly code: string; readonly message: string };
  readonly notes: readonly string[];
}

async function markFile(maze: Maze, par: number | undefined, file: string): Promise<Mark> {
  const blank = { file, verdict: 'unreadable', legal: false, cheapest: false, cost: null, par: par ?? null } as const;
  try {
    const grade = gradeRoute(maze, await readInput(file, MAX_ROUTE_BYTES), { par });
    const { verdict, legal, cheapest, cost, statedCost = cost, fault } = grade;
    const notes = statedCost === cost ? grade.notes : [...grade.notes, `It states the cost as ${statedCost}.`];
    return { ...blank, verdict, legal, cheapest, cost: cost ?? null, fault, notes };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { ...blank, error: { code: error.code, message: error.message }, notes: [] };
  }
}

function fields({ file, verdict, legal, cost, par, fault, error, notes }: Mark): Field[] {
  const detail = [(fault ?? error)?.message, ...notes].filter(Boolean).join(' ');
  return [file, verdict, legal ? 'yes' : 'no', cost ?? undefined, par ?? undefined, fault?.step, detail];
}

export async function run(flags: GradeFlags, mazeFile: string, routeFiles: string[]): Promise<ExitCode> {
  const maze = await openMaze(mazeFile, flags, { named: true });
  const par = mazePar(maze);
  const results: Mark[] = [];
  for (const file of routeFiles) results.push(await markFile(maze, par, file));

  const cheapest = results.filter((mark) => mark.cheapest).length;
  const exitCode = settleExit(cheapest === results.length);
  const rows = [['file', 'verdict', 'legal', 'cost', 'par', 'bad_step', 'detail'], ...results.map(fields)];
  if (flags.json) await printJson({ par: par ?? null, results });
  else {
    await printLines(flags.csv ? rows.map(csvLine) : tableLines(rows));
    note(`Cheapest: ${cheapest} of ${counted(results.length, 'route')}.`);
  }
  return exitCode;
}
