import { linkPartsOf } from '../files/kept/kept-maps.ts';
import type { Entry } from '../files/kept/records.ts';
import { withOldGuesses } from '../files/kept/version-1-reading.ts';
import { MapFile } from '../files/map-file.ts';
import { loadReaders, MapFiles } from '../files/map-files.ts';
import { asFlags, type ReadingFields } from '../files/reading-options.ts';
import { byId, create } from '../page/dom.ts';
import { revealNotices, showError, tell } from '../page/notices.ts';
import { listMaps, titleOf } from './chooser.ts';
import { SAMPLES } from './samples/samples.ts';
import { linkParts, PLAIN, type Settings, settingsInLink } from './settings.ts';
import { Shelf, type ShelvedMap, type WriteOutcome } from './shelf.ts';
import { LAND } from './terrain.ts';
import { Workbench } from './workbench.ts';
import type { World } from './world.ts';

const FIRST_SAMPLE = 'valley';
const NOTES = {
  refused: 'This browser is not keeping your map, so a reload will lose it. Save JSON keeps a copy.',
  copied: 'Another tab has edited this map too, so your edits here are now in a copy. Both are in the list of maps.',
  edited: 'This map has your edits from before. Reset takes them away.',
  damaged: 'Your edits to this map could not be read.',
};

/** A map before any edit, or the error in its place, and the file that it is read from. */
interface Source {
  readonly world?: World;
  readonly notes: readonly string[];
  readonly error?: Error;
  readonly file?: MapFile;
  readonly fields?: ReadingFields;
}

const mapFiles = new MapFiles(openFiles);
const shelf = new Shelf(onWritten);
const workbench = new Workbench({
  edited: (world) => shelf.keep(shown!.map, world),
  settingsChanged: (settings) => history.replaceState(null, '', addressOf(shown!.map.entry, settings)),
});
/** The map on show, and the notes that hold whatever is done to it. */
let shown: { readonly map: ShelvedMap; readonly notes: readonly string[] } | undefined;
/** Counts requests for a map, so that a slow one cannot replace a later one. */
let requests = 0;
/** Counts the files chosen, so that a map that was already on its way leaves the form to them. */
let openings = 0;

function addressOf(entry: Entry, settings?: Settings): string {
  return `#${new URLSearchParams({ ...linkPartsOf(entry), ...(settings && linkParts(settings)) })}`;
}

function currentLink(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

async function updateList(): Promise<void> {
  const entries = await shelf.entries();
  listMaps(entries, shown?.map.entry);
}

function show(map: ShelvedMap, world: World, notes: readonly string[], ...moreNotes: string[]): void {
  const sample = map.entry.fields ? undefined : SAMPLES.get(map.entry.name);
  shown = { map, notes };
  workbench.open(
    world,
    settingsInLink(currentLink(), { ...PLAIN, ...sample?.settings }),
    sample && Object.values(LAND),
  );
  const about = [map.edited && NOTES.edited, map.isDamaged && NOTES.damaged, !shelf.isKept(map) && NOTES.refused];
  tell(...about.filter((note) => typeof note === 'string'), ...moreNotes, ...notes);
  updateList();
}

function onWritten(map: ShelvedMap, outcome: WriteOutcome): void {
  updateList();
  if (map !== shown?.map) return;
  if (outcome === 'copied') history.replaceState(null, '', addressOf(map.entry, workbench.settings));
  if (outcome !== 'kept') tell(NOTES[outcome], ...shown.notes);
  else if (byId('notice').textContent.includes(NOTES.refused)) tell(...shown.notes);
}

async function openFiles(files: File[]): Promise<void> {
  openings++;
  const opened = await mapFiles.open(files, (readers) => readers.openMap);
  if (!opened) return;
  const request = ++requests;
  const map = await shelf.add(opened.bundle);
  if (request !== requests) return;
  const { id, name } = map.entry;
  const last = shown?.map;
  const isSameName = last?.entry.name === name;
  // Each map has an entry in the tab's history, so that Back returns to the one before.
  if (last?.entry.id !== id)
    history.pushState(null, '', addressOf(map.entry, isSameName ? workbench.settings : undefined));
  const earlier = `Your edits to the earlier ${name} are kept. Go Back, or choose it in the list of maps.`;
  const left = isSameName && last.edited && last.entry.id !== id ? [earlier] : [];
  const { grid, start, ends, freeGoal, notes } = opened.result;
  show(map, map.edited ?? { grid, start, ends, freeGoal }, notes, ...left, ...opened.notes);
  byId('view').scrollIntoView({ block: 'nearest' });
  revealNotices(byId('view'));
}

/** Reads a kept file afresh, or makes a sample. */
async function sourceOf({ entry, contents }: ShelvedMap): Promise<Source> {
  const { name, fields } = entry;
  const sample = SAMPLES.get(name);
  if (!fields && sample) return { world: sample.make(), notes: [sample.about] };
  if (!fields || !contents) return { notes: [], error: new Error(`Only the edits to ${name} were kept.`) };
  let file = MapFile.from({ name, fields, contents });
  try {
    const { openMap } = await loadReaders();
    const kept = { name, fields, contents };
    const bundle = entry.isFromVersion1 ? withOldGuesses(kept, openMap) : kept;
    file = MapFile.from(bundle);
    const { grid, start, ends, freeGoal, notes } = file.read(openMap, bundle.fields);
    const guessed = `This file is read as it was when you opened it, which now takes ${asFlags(bundle.fields)}.`;
    const guessNotes = bundle.fields === fields ? [] : [guessed];
    return { world: { grid, start, ends, freeGoal }, notes: [...guessNotes, ...notes], file, fields: bundle.fields };
  } catch (error) {
    return { notes: [], error: error as Error, file, fields };
  }
}

async function mapInLink(link: URLSearchParams): Promise<ShelvedMap | undefined> {
  const { id, file, sample = FIRST_SAMPLE } = Object.fromEntries(link);
  if (id !== undefined || file === undefined) return shelf.find(id ?? sample);
  // The links of version 1 give only a name, and mean the file that it kept.
  const named = (await shelf.entries()).filter(({ name, fields }) => fields && name === file);
  const entry = named.find(({ isFromVersion1, isCopy }) => isFromVersion1 && !isCopy) ?? named[0];
  return entry && shelf.find(entry.id);
}

function whyMissing(link: URLSearchParams): string {
  if (link.has('file')) return `This link is to ${link.get('file')}, which is not kept on this device. Open the file.`;
  if (link.has('id')) return 'This link is to edits that are not kept on this device.';
  return 'This link names no sample. Choose one from the list.';
}

async function showAddress(): Promise<void> {
  const request = ++requests;
  const openingsBefore = openings;
  const link = currentLink();
  const map = await mapInLink(link);
  const source = map && (await sourceOf(map));
  // Edits are a whole map, so they open even if their file no longer does.
  const world = map?.edited ?? source?.world;
  const standIn = world ? undefined : await shelf.find(FIRST_SAMPLE);
  if (request !== requests) return;
  if (openings === openingsBefore) {
    mapFiles.turnTo(source?.file, source?.fields);
    if (source && !world) mapFiles.refuse(source.error!);
  }
  if (world) {
    show(map!, world, source!.notes);
    if (link.has('file')) history.replaceState(null, '', addressOf(map!.entry, workbench.settings));
    return;
  }
  show(standIn!, standIn!.edited ?? SAMPLES.get(FIRST_SAMPLE)!.make(), []);
  showError(map ? `${titleOf(map.entry)} could not be read, so this is a sample.` : whyMissing(link));
}

async function reset(): Promise<void> {
  const { map } = shown!;
  const { world, notes, error } = await sourceOf(map);
  if (map !== shown!.map) return;
  if (!world) return mapFiles.refuse(error!);
  workbench.reset(world);
  shelf.keep(map, undefined);
  tell(...notes);
}

async function remove(): Promise<void> {
  const { map } = shown!;
  // Another tab may have edited it since it was opened here.
  const isEdited = map.edited || (await shelf.entries()).some(({ id, revision }) => id === map.entry.id && revision);
  if (isEdited && !confirm(`Remove ${titleOf(map.entry)} and your edits to it from this device?`)) return;
  await shelf.remove(map);
  byId('source').focus();
  location.replace(`#sample=${FIRST_SAMPLE}`);
}

async function save(): Promise<void> {
  const [{ world }, { name }] = [workbench, shown!.map.entry];
  const { mapAsJson } = await loadReaders();
  const href = URL.createObjectURL(new Blob([mapAsJson(world)], { type: 'application/json' }));
  create('a', { href, download: `${name.replace(/(\.gridquest)?\.\w+$/, '')}.gridquest.json` }).click();
  // The download has started by then.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

listMaps([], undefined);
byId('source').addEventListener('change', async ({ target }) => {
  const id = (target as HTMLSelectElement).value;
  const request = ++requests;
  const entry = (await shelf.entries()).find((each) => each.id === id);
  if (request !== requests) return;
  history.pushState(null, '', entry ? addressOf(entry) : `#${SAMPLES.has(id) ? 'sample' : 'id'}=${id}`);
  showAddress();
});
for (const [id, act] of Object.entries({ reset, remove, save })) {
  byId(id).addEventListener('click', () => shown && act().catch((error: Error) => showError(error.message)));
}
// A query runs as its frame is drawn, where nothing else would catch its fault.
addEventListener('error', ({ error }) => error && showError(error.message));
addEventListener('beforeunload', (event) => shelf.hasUnkeptEdits && event.preventDefault());
// Other tabs may have added maps.
addEventListener('focus', updateList);
addEventListener('hashchange', showAddress);
showAddress();
