// biome-ignore-all lint/suspicious/noControlCharactersInRegex: binary files are known by such bytes
// Formats that people bring and Gridquest does not read. Naming one says more than its first strange character would.
import { GridquestError } from '@gridquest/core';

const AS_CSV = 'Save the sheet as CSV.';
const AS_PNG = 'Save it as PNG.';
const AS_COSTS = 'Export its grid as CSV or as JSON rows of costs, or the level as a Tiled map.';

/** How a file starts, what it is, and what to do instead. */
const FORMATS: readonly (readonly [RegExp, string, string])[] = [
  [/^PK\x03\x04.*(xl\/|\[Content_Types\]|opendocument)/s, 'an Office or OpenDocument file', AS_CSV],
  [/^\xd0\xcf\x11\xe0/, 'an old Excel or Word file', AS_CSV],
  [/^PK\x03\x04/, 'a ZIP archive', 'Unpack it, and give the map that is in it.'],
  [/^\x1f\x8b/, 'a gzip archive', 'Unpack it first.'],
  [/^\x93NUMPY/, 'a NumPy array', 'Save it with numpy.savetxt.'],
  [/^MATLAB \d/, 'a MATLAB file', 'Save the matrix with writematrix.'],
  [/^%PDF-/, 'a PDF', 'Copy the map into a text file, or save it as PNG.'],
  [/^\{\\rtf/, 'rich text', 'Save it as plain text.'],
  [/^\xff\xd8\xff/, 'a JPEG image', AS_PNG],
  [/^GIF8[79]a/, 'a GIF image', AS_PNG],
  [/^BM.{4}\0{4}/s, 'a BMP image', AS_PNG],
  [/^RIFF.{4}WEBP/s, 'a WebP image', AS_PNG],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image', 'Save it as PNG, or a raster of costs as an ESRI ASCII grid.'],
  [/^P[1346]\s+(#|\d+\s+\d)/, 'a PBM or PPM image', 'Save it as PGM or PNG.'],
  [/^\s*(<[?!][^>]*>\s*)*<svg[\s>]/i, 'an SVG picture', 'Give the map that it was drawn from, or save it as PNG.'],
  [
    /^\s*(<\?[^>]*>\s*)?<(!DOCTYPE html|html[\s>])/i,
    'a web page',
    'Download the raw file, not the page that shows it.',
  ],
  [/^version \S+git-lfs/, 'a Git LFS pointer', 'Fetch the real file with git lfs pull.'],
  [/^\s*\[gd_(scene|resource)\b/, 'a Godot scene or resource', AS_COSTS],
  [/^%YAML.*tag:unity3d/s, 'a Unity asset', AS_COSTS],
  [/^(?=.*\bimage *:)(?=.*\bresolution *:)/s, "a ROS map's YAML file", 'Give the image that it names.'],
  [/^\s*return \{.*\b(luaversion|tiledversion) =/s, "Tiled's Lua export", 'Give the .tmx or .tmj file.'],
  [/^\s*\{\s*"maps" *: *\[\s*\{\s*"fileName"/, 'a Tiled world', 'Give one of its maps.'],
  [/"type" *: *"Feature(Collection)?"/, 'GeoJSON', 'Turn it into a raster of costs, as an ESRI ASCII grid.'],
  [/"ogmoVersion" *:/, 'an Ogmo Editor level', AS_COSTS],
  [/"autoplayBgm" *:/, 'an RPG Maker map', AS_COSTS],
];

/** How much of a file is looked at. */
const HEAD_LENGTH = 4000;

/** Errors that are about the caller's options or limits, whatever the file is. */
const NOT_OF_THE_FILE = [
  'invalid-argument',
  'conflicting-options',
  'too-large',
  'unreadable-file',
  'on-wall',
  'off-grid',
];

/** The error to give in place of this one, if the input that caused it is in one of those formats. */
export function nameOtherFormat(input: string | Uint8Array, error: unknown): GridquestError | undefined {
  if (!(error instanceof GridquestError) || NOT_OF_THE_FILE.includes(error.code)) return undefined;
  const start =
    typeof input === 'string' ? input.slice(0, HEAD_LENGTH) : String.fromCharCode(...input.subarray(0, HEAD_LENGTH));
  const head = start.replace(/^(\ufeff|\xef\xbb\xbf)/, '');
  const [, name, mend] = FORMATS.find(([pattern]) => pattern.test(head)) ?? [];
  if (!name) return undefined;
  return new GridquestError('unsupported-format', `This is ${name}, which Gridquest does not read. ${mend}`);
}
