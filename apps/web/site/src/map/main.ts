import { Grid } from '@gridquest/core';
import { keepFile, keptFile } from '../files/kept-file.ts';
import { MapFile } from '../files/map-file.ts';
import { loadReaders, MapFiles, type Opened } from '../files/map-files.ts';
import type { OpenedMap } from '../files/readers.ts';
import { filledIn } from '../files/reading-options.ts';
import { byId, create } from '../page/dom.ts';
import { revealNotices, showError, tell } from '../page/notices.ts';
import { keepDraft, keptDraft } from './drafts.ts';
import { SAMPLES } from './samples/samples.ts';
import { linkParts, PLAIN, type Settings, settingsInLink } from './settings.ts';
import { LAND } from './terrain.ts';
import { Workbench } from './workbench.ts';
import type { World } from './world.ts';

const FIRST_SAMPLE = 'valley';
const NOT_KEPT = 'This browser is not keeping your map, so a reload will lose it. Save JSON keeps a copy.';

/** Where the map on show came from. */
interface Source {
  /** A sample's name, or `'file'`. */
  readonly id: string;
  readonly name: string;
  readonly notes: readonly string[];
  /** The map before any edit. */
  original(): World;
}

const chooser = byId<HTMLSelectElement>('source');
const fileOption = new Option('', 'file');
const mapFiles = new MapFiles(openFiles);
const workbench = new Workbench({
  edited: (world) => keepDraft(source!.id, world).catch(() => tell(...source!.notes, NOT_KEPT)),
  settingsChanged: (settings) => history.replaceState(null, '', addressOf(source!.id, settings)),
});
let source: Source | undefined;
/** Counts requests for a map, so that a slow one cannot replace a later one. */
let requests = 0;

function addressOf(id: string, settings?: Settings): string {
  const which: Record<string, string> = id === 'file' ? { file: fileOption.text } : { sample: id };
  return `#${new URLSearchParams({ ...which, ...(settings && linkParts(settings)) })}`;
}

function offerFile(name: string): void {
  fileOption.text = name;
  chooser.append(fileOption);
}

function show(next: Source, world: World, settings: Settings, ...moreNotes: string[]): void {
  source = next;
  chooser.value = next.id;
  workbench.open(world, settings, next.id === 'file' ? undefined : Object.values(LAND));
  tell(...moreNotes, ...next.notes);
}

function fileSource({ result, bundle, notes: choiceNotes }: Opened<OpenedMap>): Source {
  const { grid, start, ends, freeGoal, notes } = result;
  const bytes = grid.toBytes();
  const original = () => ({ grid: Grid.fromBytes(bytes), start, ends, freeGoal });
  return { id: 'file', name: bundle.name, notes: [...choiceNotes, ...notes], original };
}

async function openFiles(files: File[]): Promise<void> {
  const request = ++requests;
  try {
    const opened = await mapFiles.open(files, (readers) => readers.openMap);
    if (!opened) return;
    const next = fileSource(opened);
    const refusal = await keepFile(opened.bundle).then(
      () => [],
      () => [NOT_KEPT],
    );
    if (request !== requests) return;
    const isSameFile = source?.id === 'file' && source.name === next.name;
    offerFile(next.name);
    if (!isSameFile) history.pushState(null, '', addressOf('file'));
    show(next, next.original(), settingsInLink(new URLSearchParams(location.hash.slice(1)), PLAIN), ...refusal);
    byId('view').scrollIntoView({ block: 'nearest' });
  } catch (error) {
    showError((error as Error).message);
    revealNotices(byId('view'));
  }
}

async function keptSource(name: string): Promise<Source> {
  const bundle = await keptFile();
  if (bundle?.name !== name)
    throw new Error(`This link is to ${name}, which is not kept on this device. Open the file.`);
  const [file, fields] = [MapFile.from(bundle), filledIn(bundle.fields)];
  mapFiles.turnTo(file, fields);
  offerFile(name);
  return fileSource({ result: file.read((await loadReaders()).openMap, fields), bundle, notes: [] });
}

function sampleSource(id: string): Source {
  const sample = SAMPLES.get(id);
  if (!sample) throw new Error('This link names no sample. Choose one from the list.');
  return { id, name: id, notes: [sample.about], original: sample.make };
}

async function showAddress(): Promise<void> {
  const request = ++requests;
  const link = new URLSearchParams(location.hash.slice(1));
  let fault: string | undefined;
  let next: Source;
  try {
    next = link.has('file') ? await keptSource(link.get('file')!) : sampleSource(link.get('sample') ?? FIRST_SAMPLE);
  } catch (error) {
    fault = (error as Error).message;
    next = sampleSource(FIRST_SAMPLE);
  }
  const draft = await keptDraft(next.id);
  if (request !== requests) return;
  const settings = settingsInLink(link, { ...PLAIN, ...SAMPLES.get(next.id)?.settings });
  if (draft === undefined) show(next, next.original(), settings);
  else if (draft === 'damaged') show(next, next.original(), settings, 'Your edits to this map could not be read.');
  else show(next, draft, settings, 'This map has your edits from before. Reset takes them away.');
  if (fault) showError(fault);
}

async function save(): Promise<void> {
  const { mapAsJson } = await import('../files/readers.ts');
  const href = URL.createObjectURL(new Blob([mapAsJson(workbench.world)], { type: 'application/json' }));
  create('a', { href, download: `${source!.name.replace(/\.\w+$/, '')}.gridquest.json` }).click();
  // The download has started by then.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

chooser.append(...[...SAMPLES].map(([id, { title }]) => new Option(title, id)));
keptFile().then((kept) => kept && !fileOption.isConnected && offerFile(kept.name));
chooser.addEventListener('change', () => {
  history.pushState(null, '', addressOf(chooser.value));
  showAddress();
});
byId('reset').addEventListener('click', () => {
  if (!source) return;
  workbench.reset(source.original());
  tell(...source.notes);
  // Where storage is refused there is no draft to forget.
  keepDraft(source.id, undefined).catch(() => undefined);
});
byId('save').addEventListener('click', () => save().catch((error: Error) => showError(error.message)));
// A query runs as its frame is drawn, where nothing else would catch its fault.
addEventListener('error', ({ error }) => error && showError(error.message));
addEventListener('hashchange', showAddress);
showAddress();
