/** Every limit, with its default. `GRIDQUEST_` and a limit's name in capitals is the variable that changes it. */
export const LIMITS = {
  maxBodyBytes: { value: 2_097_152, counts: 'bytes in a request body' },
  maxJsonObjects: { value: 150_000, counts: 'objects and arrays in a JSON body' },
  maxCells: { value: 1_048_576, counts: 'cells in a map' },
  maxMapSide: { value: 16_384, counts: 'cells along a side of a map' },
  maxFewestTurnsCells: { value: 262_144, counts: 'cells in a map searched with fewestTurns or straight' },
  maxDetailedCells: { value: 262_144, counts: 'cells in a map that has steps, or a unit larger than one cell' },
  maxUnitSize: { value: 16, counts: 'cells along a side of a unit' },
  maxLines: { value: 50_000, counts: 'lines in a map, cave or route' },
  maxQueries: { value: 1000, counts: 'queries in a request' },
  maxEnds: { value: 10_000, counts: 'starts or goals in a query' },
  maxSteps: { value: 5_000_000, counts: 'search steps in a request' },
  maxReplyCells: { value: 262_144, counts: 'cells listed in a reply' },
  maxRouteLength: { value: 262_144, counts: 'characters or points in a route to grade' },
  maxGeneratedCells: { value: 65_536, counts: 'squares in a generated maze or cave' },
  maxHuntSide: { value: 1000, counts: 'squares along a side of a hunt' },
  maxCaveCells: { value: 65_536, counts: 'squares in a cave' },
  maxSolverSteps: { value: 20_000_000, counts: 'solver steps for a par, a hint or a sly answer' },
  maxDigs: { value: 1000, counts: 'digs in a hunt' },
  huntIdleSeconds: { value: 604_800, counts: 'seconds that a hunt is kept after its last dig or hint' },
  requestsPerMinute: { value: 6000, counts: 'requests a minute from one address' },
} as const;

export type LimitName = keyof typeof LIMITS;

export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

// Keeps every limit within what dates, SQLite and the rate-limit binding can hold.
const HIGHEST_SETTING = 2 ** 31 - 1;

/** `GRIDQUEST_MAX_CELLS` for `maxCells`. */
export function variableOf(name: LimitName): string {
  return `GRIDQUEST_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** The defaults with `changes` applied. Throws on a name that is no limit and on a value that is no count. */
export function limitsWith(changes: Partial<Record<LimitName, unknown>> = {}): Limits {
  const stranger = Object.keys(changes).find((name) => !Object.hasOwn(LIMITS, name));
  if (stranger) throw new RangeError(`No limit is named "${stranger}". Choose from: ${LIMIT_NAMES.join(', ')}.`);
  const entries = LIMIT_NAMES.map((name) => {
    const given = changes[name] ?? LIMITS[name].value;
    const value = Number(given);
    if (Number.isInteger(value) && value >= 1 && value <= HIGHEST_SETTING) return [name, value];
    throw new RangeError(
      `${variableOf(name)} (${name}) must be a whole number from 1 to ${HIGHEST_SETTING}, not "${given}".`,
    );
  });
  return Object.fromEntries(entries);
}

/** The limits that these environment variables set, and the defaults for the rest. */
export function limitsFromEnvironment(variables: object): Limits {
  return limitsWith(Object.fromEntries(LIMIT_NAMES.map((name) => [name, Reflect.get(variables, variableOf(name))])));
}
