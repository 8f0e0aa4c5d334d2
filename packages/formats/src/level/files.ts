import { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/parse.ts';
import type { Limits } from '../map/types.ts';
import { textOf } from '../options/limits.ts';
import { quote, tame } from '../read/messages.ts';
import type { LevelOptions } from './options.ts';

/** Text, bytes, or JSON that is already parsed. */
type LevelInput = string | Uint8Array | object;

/** How one editor's files are read. */
export interface Editor {
  readonly name: string;
  /** The endings of its files, as a message gives them. */
  readonly endings: string;
  parse(text: string, limits: Limits): unknown;
}

export function documentOf(input: LevelInput, editor: Editor, limits: Limits): JsonObject {
  if (input instanceof Promise) throw new GridquestError('invalid-argument', 'This is a promise. Await it first.');
  const content = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  const isUnparsed = typeof content === 'string' || ArrayBuffer.isView(content);
  return isUnparsed ? parseDocument(textOf(content as Uint8Array, limits), editor, limits) : asDocument(input, editor);
}

export function parseDocument(text: string, editor: Editor, limits: Limits): JsonObject {
  if (/^[^<{[\n]{1,300}\.(tm[jx]|json|ldtkl?)$/i.test(text)) {
    throw new GridquestError('invalid-argument', 'This is the name of a file. Read or fetch it, and give its content.');
  }
  return asDocument(editor.parse(text, limits), editor);
}

function asDocument(value: unknown, { name, endings }: Editor): JsonObject {
  if (isObject(value)) return value;
  const cause = `A file from ${name} holds an object, not ${quote(value)}.`;
  throw new GridquestError('malformed-input', `${cause} Give a ${endings} file.`);
}

export function unreadFile(kind: string, path: string, mend: string): GridquestError {
  return new GridquestError(
    'unreadable-file',
    `The ${kind} ${quote(path)} is in another file, which is not read here. ${mend}`,
  );
}

/** Runs a reader for a caller who writes code, and so can be told of `loadFile`. */
export function withLoadFileAdvice<Result>({ loadFile }: LevelOptions, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (loadFile || !(error instanceof GridquestError) || error.code !== 'unreadable-file') throw error;
    throw new GridquestError(error.code, `${error.message} Or pass the option loadFile, to hand the file over.`);
  }
}

const MAX_FILES = 1000;

/** The files that a level refers to. Each is asked for once. */
export class Files {
  private readonly outcomes = new Map<string, JsonObject | GridquestError>();
  private readonly editor: Editor;
  private readonly options: LevelOptions;

  constructor(editor: Editor, options: LevelOptions) {
    this.editor = editor;
    this.options = options;
  }

  /** Gives `undefined` where the caller follows no references, and throws where the file cannot be read. */
  load(path: string): JsonObject | undefined {
    const outcome = this.outcomeOf(path);
    if (outcome instanceof GridquestError) throw outcome;
    if (outcome || !this.options.loadFile) return outcome;
    throw new GridquestError('too-large', `The map is past the limit of ${MAX_FILES} other files. Embed its tilesets.`);
  }

  /** For a file that the grid does not depend on. Gives `undefined` where it cannot be read. */
  loadIfAble(path: string): JsonObject | undefined {
    const outcome = this.outcomeOf(path);
    return outcome instanceof GridquestError ? undefined : outcome;
  }

  private outcomeOf(path: string): JsonObject | GridquestError | undefined {
    const { outcomes, options } = this;
    if (options.loadFile && !outcomes.has(path) && outcomes.size < MAX_FILES) outcomes.set(path, this.read(path));
    return outcomes.get(path);
  }

  private read(path: string): JsonObject | GridquestError {
    const named = `The map refers to "${tame(path, 200)}"`;
    let content: LevelInput | undefined;
    try {
      content = this.options.loadFile!(path);
    } catch (error) {
      const reason = tame(error instanceof Error ? error.message : String(error), 300).replace(/\.$/, '');
      const code = error instanceof GridquestError ? error.code : 'unreadable-file';
      return new GridquestError(
        code,
        `${named}, which cannot be read: ${reason}. Put it there, or embed it in the map.`,
      );
    }
    if (content === undefined || content instanceof Promise) {
      const cause = `${named}, and loadFile gave ${content === undefined ? 'nothing' : 'a promise'}.`;
      return new GridquestError('invalid-argument', `${cause} Load the file first, and return its content.`);
    }
    try {
      return documentOf(content, this.editor, this.options);
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      // The map may name any file at all, so the message must not quote what is in it.
      const where = error.line === undefined ? '' : ` (see its line ${error.line})`;
      const { name } = this.editor;
      const fault =
        error.code === 'too-large'
          ? `is too large. ${error.message}`
          : `is not a valid ${name} file${where}. Save it from ${name} again.`;
      return new GridquestError(error.code, `${named}, which ${fault}`);
    }
  }
}

/** Turns a path that is written in the file `holder` into one from the map's folder. */
export function pathFrom(holder: string, path: string): string {
  const slashed = (text: string): string => text.replaceAll('\\', '/');
  if (/^([/\\]|[a-z][a-z\d+.-]{0,30}:)/i.test(path)) return path;
  const parts = slashed(holder).split('/').slice(0, -1);
  for (const part of slashed(path).split('/')) {
    const canClimb = parts.length > 0 && !['..', '.', ''].includes(parts.at(-1)!);
    if (part === '..' && canClimb) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
