import { MAP_FORMATS, type ReadOptions } from '@gridquest/formats';
import type { Option } from 'commander';
import { decimal, flag, oneOf, position, repeatable, single, text, wholeNumber } from './values.ts';

export const MAP_ARGUMENT = 'a maze or any other map; - reads standard input';

/** What `readingOptions`, `shapeOptions`, `fromOption` and `toOption` give: the library's options, but for three names. */
export interface MapFlags extends Omit<ReadOptions, 'layers' | 'wallLayers' | 'loadProject'> {
  readonly layer?: string[];
  readonly wallLayer?: string[];
  readonly project?: string;
}

/** Every command that reads a map takes all of these. */
export function readingOptions(): Option[] {
  return [
    oneOf('--format <name>', 'skip detection', MAP_FORMATS),
    single('--legend <list>', 'what symbols mean, as in X=wall,O=1,~=5,A=start,B=end', text),
    single('--wall <n>', 'in a grid of numbers, the one that is a wall', decimal),
    single('--skip-lines <n>', 'ignore this many lines at the top of a text', wholeNumber(0)),
    single('--threshold <tone>', 'in an image, tones darker than this (0 to 255) are walls', decimal),
    single('--level <name>', 'which level of an LDtk project', text),
    repeatable('--layer <name>', 'count only this layer of a level', text),
    repeatable('--wall-layer <name>', 'a layer that is all walls', text),
    repeatable('--wall-tiles <name>', 'a class, name, tag, property or tile number that is a wall', text),
    single('--cost-property <name>', "the property that holds a level's costs", text),
    repeatable('--ignore <name>', 'a property, name, layer, key or file that must not count; or shapes', text),
    single('--project <file>', "a Tiled map's project (default: the nearest)", text),
    oneOf('--empty <meaning>', "what a level's unpainted cells are, or an image's margin", ['open', 'wall']),
    flag('--all-open', 'accept a level that has no wall and no cost'),
  ];
}

export function fromOption(): Option {
  return single('--from <r,c>', 'start at this row and column, counted from 0', position);
}

export function toOption(): Option {
  return single('--to <r,c>', 'end at this row and column', position);
}

/** The options of a command that reads its map with `openMaze`. */
export function mazeFileOptions(): Option[] {
  return [...readingOptions(), fromOption(), toOption()];
}
