import { type ErrorCode, GridquestError, WALL } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import type { Advice } from '../map/types.ts';
import type { Meaning } from '../options/legend.ts';
import { MAX_NOTES } from '../options/limits.ts';
import { advise, ReadError, withAdvice } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';
import { MAYBE_WALL } from './canvas.ts';
import { type Member, membersOf, plainName } from './members.ts';
import type { LevelSettings } from './types.ts';
import { isCostWord, isYes, nameSays, saysCollision, saysGoods } from './words.ts';

/** A tile, an object, a value or a layer, as its designer described it. */
export interface Thing {
  /** Its name, its classes and its tags. */
  readonly names: readonly string[];
  readonly properties?: JsonObject;
  /** What else an option may call it, such as its number. These say nothing by themselves. */
  readonly aliases?: readonly string[];
}

export interface Verdict {
  /** What the options make it, or else `WALL` if it says that it is one. It is 0 for a thing that is ignored. */
  readonly meaning: Meaning | undefined;
  /** Whether it says that it is no wall. */
  readonly isOpen: boolean;
  /** Its properties, less those that are ignored. */
  readonly members: readonly Member[];
}

/** What the things of one level mean: what the options say, and else what their own words say. */
export class Rules {
  /** Whether anything has said that it is a wall, even if `tileCost` then opened it. */
  hasWalls = false;
  /** What the level has, for a message to list. A file could hold any number, so each keeps only the first few. */
  readonly found: Record<'layers' | 'properties' | 'names' | 'tiles' | 'walls' | 'notes', Set<string>> = {
    layers: new Set(),
    properties: new Set(),
    names: new Set(),
    tiles: new Set(),
    walls: new Set(),
    notes: new Set(),
  };
  readonly #settings: LevelSettings;
  readonly #given: ReadonlyMap<string, Meaning>;
  readonly #ignored: ReadonlySet<string | undefined>;
  /** The names in the options that nothing has had so far. They are most likely mistyped. */
  readonly #unseen: Map<string, string>;

  constructor(settings: LevelSettings) {
    const { legend = [], wallTiles = [], ignore = [], costProperty } = settings;
    const given = [...legend, ...wallTiles.map((name) => [name, WALL] as const)];
    this.#given = new Map(given.map(([name, meaning]) => [plainName(name), meaning]));
    this.#settings = settings;
    this.#ignored = new Set(ignore.map(plainName));
    const names = [...given.map(([name]) => name), ...ignore, ...(costProperty ? [costProperty] : [])];
    this.#unseen = new Map(names.filter((name) => !/^(\d+|shapes)$/.test(name)).map((name) => [plainName(name), name]));
  }

  ignores(name: string): boolean {
    this.#unseen.delete(plainName(name));
    return this.#ignored.has(plainName(name));
  }

  toIgnore(purpose: string, name: string): Advice {
    return advise(purpose, { ignore: [...(this.#settings.ignore ?? []), name] });
  }

  list(kind: keyof Rules['found'], text: string): void {
    if (text && this.found[kind].size < MAX_NOTES) this.found[kind].add(text);
  }

  /** Tells the user what was assumed or skipped. */
  note(text: string, ...advice: Advice[]): void {
    this.list('notes', withAdvice(text, advice, this.#settings));
  }

  judge(thing: Thing): Verdict {
    const { names, members, meaning } = this.meet(thing);
    if (meaning !== undefined) return { meaning, isOpen: meaning !== WALL, members };
    // A property is more deliberate than a name, so it decides where there is one.
    const byProperty = members.map(({ says }) => says).filter((says) => says && says !== 'unclear');
    const says = byProperty[0] ? byProperty : names.map(nameSays);
    const isWall = says.includes('wall');
    if (isWall && !byProperty[0]) this.list('walls', quote(names[says.indexOf('wall')]));
    this.hasWalls ||= isWall;
    return { meaning: isWall ? WALL : undefined, isOpen: !isWall && says.includes('open'), members };
  }

  /** What a layer makes of all that is in it: `WALL`, `MAYBE_WALL`, a cost, or 0. It may say nothing. */
  judgeLayer(name: string, thing: Thing, owner: string): number | undefined {
    this.list('layers', name);
    if (this.ignores(name)) return 0;
    const hasWalls = this.hasWalls;
    const { meaning, isOpen, members } = this.judge(thing);
    // An empty layer makes no wall.
    this.hasWalls = hasWalls;
    if (meaning === WALL) return WALL;
    if (isOpen || nameSays(name) !== 'wall') return this.costOf(members, owner) || (isOpen ? 0 : undefined);
    if (!saysCollision(name)) return MAYBE_WALL;
    this.list('walls', owner);
    return WALL;
  }

  /** The cost that these properties give to what is no wall, or 0. `owner` is the thing as a message names it. */
  costOf(members: readonly Member[], owner: string): number {
    const unclear = members.find(({ says }) => says === 'unclear');
    if (unclear) throw this.#unclear('ambiguous-input', unclear, owner, 'which is neither true nor false');
    const { costProperty } = this.#settings;
    const costs = members.filter(({ name, key }) =>
      costProperty ? key === plainName(costProperty) : isCostWord(name),
    );
    // A thing's own cost overrides one that comes with a class.
    const own = costs.filter(({ within }) => within === undefined);
    return (own[0] ? own : costs).reduce((most, member) => Math.max(most, this.costIn(member, owner)), 0);
  }

  /** As `costOf`, for an object or an entity. There a plain `cost` may be a price. `names` include that of its layer. */
  costOfObject(members: readonly Member[], owner: string, names: readonly string[]): number {
    const isPrice = ({ key, value }: Member): boolean =>
      key === 'cost' && (!toNumber(value) || (!this.#settings.costProperty && names.some(saysGoods)));
    return this.costOf(
      members.filter((member) => !isPrice(member)),
      owner,
    );
  }

  costIn(member: Member, owner: string): number {
    const cost = toNumber(member.value);
    // Grid Engine charges at least 1, and takes 0 as not set. So do the members of a class start at 0.
    if (member.key.startsWith('ge_') && Number.isFinite(cost)) return cost && Math.max(1, cost);
    if ((cost > 0 && cost < WALL) || (cost === 0 && member.within)) return cost;
    throw this.#unclear('invalid-cost', member, owner, 'and a cost must be above 0');
  }

  /** For a value that may or may not mark a wall. */
  #unclear(code: ErrorCode, { name, value, text }: Member, owner: string, why: string): ReadError {
    const mark = `${name}=${text}`;
    return new ReadError(code, `The ${quote(name)} of ${owner} is ${quote(value)}, ${why}.`, [
      this.toIgnore('If it says nothing of moving', code === 'invalid-cost' ? name : mark),
      advise('If that marks a wall', { wallTiles: [...(this.#settings.wallTiles ?? []), mark] }),
    ]);
  }

  /** Refuses a name in the options that nothing has. The `others` are defined, though this level may not use them. */
  checkNames(others: () => Iterable<Thing>): void {
    if (this.#unseen.size === 0) return;
    for (const thing of others()) this.meet(thing);
    const [missing] = this.#unseen.values();
    const { names, properties } = this.found;
    if (missing !== undefined) throw noSuchName('class, name, tag or property', missing, [...names, ...properties]);
  }

  /** For a level that yields no wall and no cost. */
  nothingSaid(): ReadError {
    const lists = (['layers', 'properties', 'names', 'tiles'] as const).flatMap((kind) => {
      const listed = listNames(this.found[kind], kind === 'tiles' ? String : quote);
      return listed ? `Its ${kind}: ${listed}.` : [];
    });
    const reason = ['Nothing in this level says what is a wall, or what a cell costs.', ...lists].join(' ');
    return new ReadError('ambiguous-input', reason, [
      advise('If a layer is all walls', { wallLayers: null }),
      advise('If walls have a property, a name or a tile of their own', { wallTiles: null }),
      advise('If a property holds costs', { costProperty: null }),
      advise('If it really has no walls', { allOpen: true }),
    ]);
  }

  /** Takes note of a thing, and gives what it has that is not ignored, and any meaning that the options give it. */
  meet({ names, properties = {}, aliases = [] }: Thing): Omit<Verdict, 'isOpen'> & Pick<Thing, 'names'> {
    const all = membersOf(properties);
    const plain = all.filter(({ text }) => text !== undefined);
    for (const name of names) this.list('names', name);
    for (const { name, value } of plain) this.list('properties', `${name}=${value}`);
    const called = [...names, ...aliases].filter(Boolean).map(plainName);
    const marks = [
      ...called,
      ...plain.flatMap(({ key, text, says }) => [
        `${key}=${text}`,
        ...(isYes(text) || says === 'unclear' ? [key] : []),
      ]),
    ];
    for (const mark of [...marks, ...all.map(({ key }) => key)]) this.#unseen.delete(mark);
    const isIgnored = (mark: string | undefined): boolean => this.#ignored.has(mark);
    const meaning = this.#given.get(marks.find((mark) => this.#given.has(mark)) as string);
    // To ignore a thing by any of its names is to ignore all that it says.
    if (called.some(isIgnored)) return { names: [], members: [], meaning: meaning ?? 0 };
    const members = plain.filter(({ key, text, within }) => ![key, `${key}=${text}`, within].some(isIgnored));
    return { names, members, meaning };
  }
}

/** For a name in the options that the file does not have. */
export function noSuchName(kind: string, name: string, choices: Iterable<string>): GridquestError {
  const listed = listNames(choices);
  const mend = listed ? `Choose from: ${listed}.` : 'It has none, so leave the option out.';
  return new GridquestError('invalid-argument', `The map has no ${kind} ${quote(name)}. ${mend}`);
}
