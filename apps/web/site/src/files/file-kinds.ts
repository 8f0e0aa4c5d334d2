/** A tileset, a template, a Tiled project or one level of an LDtk project is a `part`: it means something only to the map that names it. */
export type FileKind = 'map' | 'part' | 'image';

const PART_NAME = /\.(tsx|tsj|tx|tj|ldtkl|tiled-project)$/i;
const IMAGE_NAME = /\.(png|pgm|jpe?g|gif|bmp|webp|ase|aseprite)$/i;
/** Tiled also saves tilesets and templates as plain `.json` and `.xml`. */
const PART_AS_XML = /^\s*(<\?xml[^>]*>\s*)?<(tileset|template)\b/;
const PART_AS_JSON = /"tilecount"\s*:|"type"\s*:\s*"(tileset|template)"/;
const MAP_AS_JSON = /"layers"\s*:/;

export function kindOf(name: string, bytes: Uint8Array): FileKind {
  if (PART_NAME.test(name)) return 'part';
  if (IMAGE_NAME.test(name)) return 'image';
  if (!/\.(json|xml)$/i.test(name)) return 'map';
  const text = new TextDecoder().decode(bytes);
  return PART_AS_XML.test(text) || (PART_AS_JSON.test(text) && !MAP_AS_JSON.test(text)) ? 'part' : 'map';
}
