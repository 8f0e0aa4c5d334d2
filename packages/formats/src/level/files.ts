import { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/object.ts';
import type { Advice, Limits, TiledOptions } from '../map/types.ts';
import { advise, amended, ReadError } from '../read/advice.ts';
import { quote, tame } from '../read/messages.ts';
import { textOf } from '../text/decode.ts';
import type { Rules } from './rules.ts';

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
  const text =
    typeof content === 'string' || ArrayBuffer.isView(content) ? textOf(content as Uint8Array, limits) : undefined;
  if (/^[^<{[\n]{1,300}\.(tm[jx]|json|ldtkl?)$/i.test(text ?? '')) {
    throw new GridquestError('invalid-argument', 'This is the name of a file. Read or fetch it, and give its content.');
  }
  const document = text === undefined ? input : editor.parse(text, limits);
  if (isObject(document)) return document;
  const cause = `A file from ${editor.name} holds an object, not ${quote(document)}.`;
  throw new GridquestError('malformed-input', `${cause} Give a ${editor.endings} file.`);
}

const MAX_FILES = 1000;

/** The files that a level refers to. Each is asked for once. With `rules`, a level can be read without those that they ignore. */
export class Files {
  private readonly outcomes = new Map<string, JsonObject | GridquestError>();
  private readonly editor: Editor;
  private readonly options: TiledOptions;
  private readonly rules: Rules | undefined;

  constructor(editor: Editor, options: TiledOptions, rules?: Rules) {
    this.editor = editor;
    this.options = options;
    this.rules = rules;
  }

  /** Gives `undefined` where the caller follows no references. A file that cannot be read throws if it `isNeeded`. */
  load(path: string, isNeeded: boolean): JsonObject | undefined {
    const { outcomes, options } = this;
    if (!options.loadFile || this.rules?.ignores(path)) return undefined;
    if (!outcomes.has(path) && outcomes.size < MAX_FILES) outcomes.set(path, this.read(path));
    const outcome =
      outcomes.get(path) ??
      new GridquestError('too-large', `The map is past the limit of ${MAX_FILES} other files. Embed its tilesets.`);
    if (!(outcome instanceof GridquestError)) return outcome;
    if (isNeeded) throw amended(outcome, this.toDoWithout(path));
    return undefined;
  }

  /** Throws for a file that was not loaded, unless it is ignored. */
  need(kind: string, path: string, mend: string): void {
    if (this.rules?.ignores(path)) return;
    const reason = `The ${kind} ${quote(path)} is in another file, which is not read here. ${mend}`;
    const advice = [advise('To hand the file over', { loadFile: null }), ...this.toDoWithout(path)];
    throw new ReadError('unreadable-file', reason, advice);
  }

  loadProject(): JsonObject | undefined {
    const content = this.options.loadProject?.();
    const outcome = content === undefined ? undefined : this.parse(content, 'The map has a project');
    if (outcome instanceof GridquestError) throw outcome;
    return outcome;
  }

  private toDoWithout(path: string): Advice[] {
    return this.rules ? [this.rules.toIgnore('If it holds no wall and no cost', path)] : [];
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
    if (content !== undefined && !(content instanceof Promise)) return this.parse(content, named);
    const cause = `${named}, and loadFile gave ${content === undefined ? 'nothing' : 'a promise'}.`;
    return new GridquestError('invalid-argument', `${cause} Load the file first, and return its content.`);
  }

  private parse(content: LevelInput, named: string): JsonObject | GridquestError {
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
