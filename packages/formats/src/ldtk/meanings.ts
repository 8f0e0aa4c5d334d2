import { GridquestError, WALL } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/parse.ts';
import { objectsIn, textIn } from '../level/fields.ts';
import { listNames, type Notes } from '../level/notes.ts';
import { noSuchName } from '../level/options.ts';
import { isWallWord } from '../level/wall-words.ts';
import { markerNamed } from '../map/markers.ts';
import type { Legend, Meaning } from '../options/legend.ts';
import { MAX_NOTES } from '../options/limits.ts';
import { quote } from '../read/messages.ts';
import type { Layer } from './layers.ts';

export interface MeaningOptions {
  readonly legend: Legend;
  readonly wall?: number | undefined;
  readonly wallTiles?: readonly string[] | undefined;
}

/** What a level's values and entities stand for: what the options say, and else what their names say. */
export class Meanings {
  /** By name or number, in lower case. */
  private readonly given = new Map<string, Meaning>();
  private readonly used = new Set<string>();
  /** The markers that the options name. A thing called "start" or "end" then marks nothing. */
  private readonly givenMarkers: ReadonlySet<Meaning>;
  private readonly takenAsWalls = new Set<string>();
  private readonly leftOpen = new Set<string>();

  constructor({ legend, wall, wallTiles = [] }: MeaningOptions) {
    const walls = [...wallTiles, ...(wall === undefined ? [] : [String(wall)])];
    for (const [name, meaning] of [...legend, ...walls.map((name) => [name, WALL] as const)]) {
      if ((this.given.get(name.toLowerCase()) ?? meaning) !== meaning) {
        throw new GridquestError('conflicting-options', `${quote(name)} is given two meanings. Keep one.`);
      }
      this.given.set(name.toLowerCase(), meaning);
    }
    this.givenMarkers = new Set(this.given.values());
  }

  /** Gives `undefined` where nothing is said of the value. */
  ofValue(value: number, layer: Layer): Meaning | undefined {
    const [name = '', group = ''] = layer.valueNames.get(value) ?? [];
    const meaning = this.givenTo([name, String(value), group]) ?? this.markerBy(name);
    if (meaning !== undefined || value === 0) return meaning;
    const isWall = layer.role === 'wall' || isWallWord(name) || isWallWord(group);
    const list = isWall ? this.takenAsWalls : this.leftOpen;
    if (layer.role !== 'wall' && list.size < MAX_NOTES) list.add(name || String(value));
    return isWall ? WALL : undefined;
  }

  ofEntity(name: string, layer: Layer): Meaning | undefined {
    return this.givenTo([name]) ?? this.markerBy(name) ?? (layer.role === 'wall' ? WALL : undefined);
  }

  /** Refuses a name in the options that the project does not know. Any number may be a value. */
  checkNames(file: JsonObject, layers: readonly Layer[]): void {
    const unused = [...this.given.keys()].filter((name) => !this.used.has(name) && !/^\d+$/.test(name));
    if (unused.length === 0) return;
    const entities = isObject(file.defs) ? objectsIn(file.defs, 'entities', 'the project') : [];
    const known = [
      ...[...new Set(layers.map(({ valueNames }) => valueNames))].flatMap((names) => [...names.values()].flat()),
      ...entities.map((entity) => textIn(entity, 'identifier')),
    ].filter(Boolean);
    const missing = unused.find((name) => !known.some((other) => other.toLowerCase() === name));
    if (missing !== undefined) throw noSuchName('value or entity', missing, known);
  }

  addNotes(notes: Notes): void {
    const [[wall], [open]] = [this.takenAsWalls, this.leftOpen];
    if (wall) {
      notes.add(`Took ${listNames(this.takenAsWalls)} as wall. To open one, use --legend ${quote(`${wall}=1`)}.`);
    }
    if (open) {
      const mend = `Make one a wall with --wall-tiles ${quote(open)}, or give it a cost with --legend ${quote(`${open}=5`)}.`;
      notes.add(`Took the values ${listNames(this.leftOpen)} as floor that costs 1. ${mend}`);
    }
  }

  private givenTo(names: readonly string[]): Meaning | undefined {
    if (this.given.size === 0) return undefined;
    const found = names.map((name) => name.toLowerCase()).filter((name) => name && this.given.has(name));
    for (const name of found) this.used.add(name);
    return found[0] === undefined ? undefined : this.given.get(found[0]);
  }

  private markerBy(name: string): Meaning | undefined {
    const marker = markerNamed(name);
    return marker && !this.givenMarkers.has(marker) ? marker : undefined;
  }
}
