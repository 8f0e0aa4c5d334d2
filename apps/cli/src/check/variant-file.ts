// A teacher's own version of the exercise, as a JSON file that students can be given. docs/check.md has its format.
import { decodeText, type Square } from '@gridquest/core/maze';
import { CommandError } from '../failure.ts';
import { readInput } from '../io/read-input.ts';
import { quoted } from '../io/safe-text.ts';
import { FLOORS, USUAL_VARIANT, type Variant } from './maze/variant.ts';
import { type CheckFlags, checkUsage } from './usage.ts';

const MOST_BYTES = 100_000;
const MOST_COST = 1000;

const RULES = ['start', 'end', 'stone', 'floors', 'border', 'positions', 'route'];

/** The options that describe the exercise. The seed is not one, and nor is any that runs a command or writes a file. */
const OPTIONS = 'class game rectangles routeOnly overPar mazeFile input separator sizeLine timeout points site'.split(
  ' ',
);

type Fields = Readonly<Record<string, unknown>>;

class Flaw extends Error {}

function fieldsOf(value: unknown, what: string, known?: readonly string[]): Fields {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Flaw(`${what} must be an object in { }.`);
  const stray = known && Object.keys(value).find((key) => !known.includes(key));
  if (stray === undefined) return value as Fields;
  throw new Flaw(`${what} has no setting ${quoted(stray)}. Choose from ${known!.join(', ')}.`);
}

/** Whether a setting has the second of its two values. */
function isOther(fields: Fields, key: string, usual: unknown, other: unknown): boolean {
  if ([undefined, usual, other].includes(fields[key])) return fields[key] === other;
  throw new Flaw(`"${key}" is ${JSON.stringify(usual)} or ${JSON.stringify(other)}.`);
}

function floorsOf(value: unknown): { name: string; symbol: unknown; cost: number }[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > FLOORS.length) {
    throw new Flaw(`"floors" is a list of one to ${FLOORS.length} kinds of square.`);
  }
  const floors = value.map((each) => {
    const { name, symbol, cost } = fieldsOf(each, 'A floor', ['name', 'symbol', 'cost']);
    if (typeof name !== 'string' || !/^\p{L}[\p{L} ]{0,19}$/u.test(name))
      throw new Flaw('Give each floor a "name" of a word or two.');
    if (Number.isInteger(cost) && Number(cost) >= 1 && Number(cost) <= MOST_COST)
      return { name, symbol, cost: Number(cost) };
    throw new Flaw(`The "cost" of ${name} is a whole number from 1 to ${MOST_COST}.`);
  });
  for (const key of ['name', 'cost'] as const) {
    if (new Set(floors.map((floor) => floor[key])).size < floors.length)
      throw new Flaw(`Two floors have the same ${key}.`);
  }
  return floors.sort((one, other) => one.cost - other.cost);
}

function rulesOf(fields: Fields): Variant {
  if (!RULES.some((key) => key in fields)) return USUAL_VARIANT;
  const usual = USUAL_VARIANT;
  const floors = floorsOf(
    fields.floors ?? FLOORS.map((floor) => ({ name: usual.names[floor], symbol: floor, cost: usual.costs[floor] })),
  );
  const { start = 'S', end = 'E', stone = '#' } = fields;
  const given = [start, end, stone, ...floors.map(({ symbol }) => symbol)];
  if (!given.every((symbol) => typeof symbol === 'string' && symbol.length === 1 && /^[^\p{C}]$/u.test(symbol))) {
    throw new Flaw('Each symbol is one character in quotes, such as "X" or " ".');
  }
  if (new Set(given).size < given.length) throw new Flaw('Two kinds of square have the same symbol.');
  // A floor that the variant lacks never appears, and stands for its dearest one.
  const each = <Value>(pick: (floor: (typeof floors)[number]) => Value) =>
    Object.fromEntries(FLOORS.map((floor, at) => [floor, pick(floors[at] ?? floors.at(-1)!)]));
  return {
    symbols: { S: start, E: end, '#': stone, ...each(({ symbol }) => symbol) } as Record<Square, string>,
    costs: { ...usual.costs, ...each(({ cost }) => cost) },
    names: { ...usual.names, ...each(({ name }) => name) },
    floors: FLOORS.slice(0, floors.length),
    hasBorder: isOther(fields, 'border', false, true),
    isColumnFirst: isOther(fields, 'positions', 'row,column', 'x,y'),
    takesAnyRoute: isOther(fields, 'route', 'cheapest', 'any'),
  };
}

/** The options in the file, checked as they are on the command line. */
function optionsOf(fields: Fields): Partial<CheckFlags> {
  const options = Object.values(checkUsage.options()).flat();
  const entries = OPTIONS.filter((key) => key in fields).map((key) => {
    const option = options.find((each) => each.attributeName() === key)!;
    if (option.isBoolean()) return [key, isOther(fields, key, false, true) || undefined];
    try {
      return [
        key,
        [fields[key]].flat().reduce((earlier, value) => option.parseArg!(String(value), earlier), undefined),
      ];
    } catch (error) {
      throw new Flaw(`"${key}" is wrong. ${(error as Error).message}`);
    }
  });
  return Object.fromEntries(entries);
}

function weightsOf(value: unknown = {}): Record<string, number> {
  const weights = fieldsOf(value, '"weights"');
  if (Object.values(weights).every((weight) => Number.isFinite(weight) && Number(weight) >= 0))
    return weights as Record<string, number>;
  throw new Flaw('Each of the "weights" is a number, 0 or more.');
}

/** The variant that the flags name, and the flags with its options added. Those that were typed win. */
export async function readVariant(typed: CheckFlags): Promise<{ flags: CheckFlags; variant: Variant }> {
  if (!typed.variant) return { flags: typed, variant: USUAL_VARIANT };
  const text = decodeText(await readInput(typed.variant, MOST_BYTES));
  try {
    const fields = fieldsOf(JSON.parse(text), 'A variant', [...RULES, 'weights', ...OPTIONS]);
    const flags = { ...optionsOf(fields), weights: weightsOf(fields.weights), ...typed };
    return { flags, variant: rulesOf(fields) };
  } catch (error) {
    if (!(error instanceof Flaw || error instanceof SyntaxError)) throw error;
    throw new CommandError(
      'usage',
      `${typed.variant}: ${error instanceof Flaw ? '' : 'It is not JSON. '}${error.message}`,
    );
  }
}
