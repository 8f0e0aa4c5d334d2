import type { ReadOptions } from '@gridquest/formats';
import { byId } from '../page/dom.ts';
import { adviceOf, isComplete, withAdvice, wordOptions } from './advice.ts';
import { kindOf } from './file-kinds.ts';
import { type Chosen, type FileBundle, MapFile, readChosen, WaitingForFile } from './map-file.ts';
import type * as Readers from './readers.ts';
import { type Offer, ReadingForm } from './reading-form.ts';
import { asFlags, type ReadingFields } from './reading-options.ts';

type Reader<Result> = (readers: typeof Readers) => (bytes: Uint8Array, options: ReadOptions) => Result;

export interface Opened<Result> {
  readonly result: Result;
  readonly bundle: FileBundle;
  /** What the person should know about the choice of files. */
  readonly notes: readonly string[];
}

export function loadReaders(): Promise<typeof Readers> {
  return import('./readers.ts').catch(() => {
    throw new Error('The map reader could not be downloaded. Check your connection, and reload the page.');
  });
}

/** Takes the files that a person chooses, in any order, and asks for whatever else it needs to read them. */
export class MapFiles {
  readonly #form: ReadingForm;
  readonly #readAgain: () => void;
  /** The file that the form is about. */
  #file: MapFile | undefined;
  /** The last file that opened, which Cancel goes back to. */
  #opened: { readonly file: MapFile; readonly fields: ReadingFields } | undefined;
  /** Parts that came before their map. They go to the next map, and to no other. */
  #earlyParts: Chosen[] = [];
  /** Counts the person's choices, so that a slow file cannot replace a later one. */
  #choices = 0;

  /** Calls `open` with the files that are picked or dropped anywhere on the page, and with none to read one again. */
  constructor(open: (files: File[]) => unknown) {
    const picker = byId<HTMLInputElement>('files');
    this.#readAgain = () => open([]);
    this.#form = new ReadingForm(this.#readAgain, () => this.#cancel());
    byId('open').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      if (picker.files![0]) open([...picker.files!]);
      picker.value = '';
    });
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.files[0]) return;
      event.preventDefault();
      open([...event.dataTransfer.files]);
    });
  }

  /** Gives nothing if the files cannot be read yet. The form then says why. */
  async open<Result>(files: File[], reader: Reader<Result>): Promise<Opened<Result> | undefined> {
    const choice = ++this.#choices;
    let notes: string[] | undefined = [];
    try {
      const [readers, chosen] = await Promise.all([loadReaders(), Promise.all(files.map(readChosen))]);
      const changed = chosen[0] ? [] : await this.#file!.refresh();
      if (choice !== this.#choices) return undefined;
      notes = chosen[0] ? this.#sort(chosen) : changed.map(changedNote);
      if (!notes) return undefined;
      const [file, { fields }] = [this.#file!, this.#form];
      this.#form.show(file.name, fields);
      const result = file.read(reader(readers), fields);
      this.#opened = { file, fields };
      return { result, bundle: file.bundle(fields), notes };
    } catch (error) {
      if (choice === this.#choices) this.refuse(error as Error, notes);
      return undefined;
    }
  }

  /** Turns the form to a file that was kept, or to none, and drops whatever was being opened. */
  turnTo(file?: MapFile, fields: ReadingFields = {}): void {
    this.#opened = file && { file, fields };
    this.#cancel();
  }

  /** Says why the file cannot be opened, and offers what would settle it. */
  refuse(error: Error, notes: readonly string[] = []): void {
    const advice = adviceOf(error);
    const isWaiting = error instanceof WaitingForFile;
    const { fields } = this.#form;
    const offers = advice.filter(isComplete).map((options): Offer => {
      const verb = Object.values(options).every((value) => value === undefined) ? 'Leave out' : 'Use';
      const label = isWaiting ? 'Read it without that file' : `${verb} ${wordOptions(options)}`;
      return [label, () => this.#readWith(withAdvice(fields, options))];
    });
    const toFillIn = advice.filter((options) => !isComplete(options));
    this.#form.say({
      text: [error.message, ...notes].join('\n'),
      isError: !isWaiting,
      offers,
      asks: toFillIn.flatMap(Object.keys),
      legend: toFillIn.find(({ legend }) => legend)?.legend ?? undefined,
    });
  }

  #readWith(fields: ReadingFields): void {
    this.#form.show(this.#file!.name, fields);
    this.#readAgain();
  }

  #cancel(): void {
    this.#choices++;
    this.#earlyParts = [];
    this.#file = this.#opened?.file;
    this.#form.show(this.#file?.name, this.#opened?.fields);
  }

  /** Works out what each file is for. Gives notes if there is now a map to read, and otherwise says what is missing. */
  #sort(chosen: Chosen[]): string[] | undefined {
    const kinds = chosen.map(({ name, bytes }) => kindOf(name, bytes));
    const ofKind = (kind: string) => chosen.filter((_, at) => kinds[at] === kind);
    const [maps, parts, images] = [ofKind('map'), ofKind('part'), ofKind('image')];
    const file = this.#file;
    if (maps[0]) return this.#take(maps, parts);
    if (parts[0] && file?.isWaitingFor(parts)) {
      file.add(parts);
      return [];
    }
    if (parts[0]) this.#holdEarly(parts);
    else if (images.every(({ name }) => file?.hasPicture(name))) {
      // A tileset's picture says nothing of costs.
      const openAnyway = () => this.#take(images, []) && this.#readAgain();
      const text = `${namesOf(images)} is a tileset’s picture, which ${file!.name} does not need.`;
      this.#form.say({ text, offers: [['Open it as a map', openAnyway]] });
    } else return this.#take(images, []);
    return undefined;
  }

  /** Another map starts with no options. One with the last map's name may be a newer copy of it, or may not. */
  #take([map, ...others]: Chosen[], parts: Chosen[]): string[] | undefined {
    const { name } = map!;
    const last = this.#file;
    const fields = name === last?.name ? this.#form.fields : {};
    this.#file = new MapFile(map!, [...this.#earlyParts.splice(0), ...parts]);
    this.#form.show(name, fields);
    if (!asFlags(fields) || last!.isExpecting(map!))
      return others[0] ? [`Opened ${name}, and not ${namesOf(others)}: one map opens at a time.`] : [];
    this.#form.say({
      text: `This is not the same ${name} as the last one. Should it be read with the same options?`,
      offers: [
        [`Use ${asFlags(fields)} again`, this.#readAgain],
        ['Use no options', () => this.#readWith({})],
      ],
    });
    return undefined;
  }

  /** A part may be a newer copy for the open map, or belong to the next one. Only the person knows which. */
  #holdEarly(parts: Chosen[]): void {
    const file = this.#file;
    const held = this.#earlyParts;
    held.push(...parts);
    const useNow = () => {
      this.#file = file!.with(held.splice(0));
      this.#readAgain();
    };
    this.#form.say({
      text: `Kept ${namesOf(held)}. Now choose or drop the map that uses it.`,
      offers: held.some(({ name }) => file?.uses(name)) ? [[`Use it for ${file!.name}`, useNow]] : [],
    });
  }
}

function namesOf(files: readonly Chosen[]): string {
  return new Intl.ListFormat('en-GB').format(files.map(({ name }) => name));
}

function changedNote(name: string): string {
  return `${name} has changed or moved since you chose it, so this is the copy from then. Open the file again to see the change. Your options will be kept.`;
}
