import type { Pathfinder, Point } from '@gridquest/core';
import { isSame } from '../../../src/shared.ts';
import { byId, onSubmit, showPartsFor, valuesOf } from '../page/dom.ts';
import { type End, MapBoard } from './board.ts';
import { Editor } from './editor.ts';
import { MapPicture, type Scene } from './picture/map-picture.ts';
import { PrepareButton } from './prepare-button.ts';
import { type Answer, Queries } from './queries.ts';
import { describeCell, describeOutcome, describeShape, showCode, showFigures } from './report.ts';
import { fillForm, type Settings, settingsInForm } from './settings.ts';
import { Palette, type Terrain } from './terrain.ts';
import { Tools } from './tools.ts';
import type { World } from './world.ts';

/** On a map with a side longer than this, one cell is too fine a brush to see. */
const LARGE_SIDE = 200;
const WIDE_BRUSH = 9;
/** A range first offered covers about this share of the map's longer side, on its cheapest ground. */
const RANGE_SHARE = 0.4;

interface Listener {
  edited(world: World): void;
  settingsChanged(settings: Settings): void;
}

/** One map on show: its edits, its query, and the controls for both. It searches and draws once a frame at most. */
export class Workbench {
  readonly #form = byId<HTMLFormElement>('unit');
  readonly #queries = new Queries();
  readonly #tools = new Tools(() => this.#board.redraw());
  readonly #prepareButton = new PrepareButton(() => this.#askAloud());
  readonly #board: MapBoard;
  readonly #listener: Listener;
  #editor!: Editor;
  #palette!: Palette;
  #picture: MapPicture | undefined;
  /** Undefined once the question has changed. */
  #answer: Answer | undefined;
  /** What the next frame tells a screen reader, before the outcome. */
  #toSay: string | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#board = new MapBoard({
      isPainting: () => this.#tools.isPainting,
      paint: (cells) => this.#paint(cells),
      place: (end, cell, isExact) => this.#place(end, cell, isExact),
      finish: (spoken) => this.#finish(spoken),
      undo: () => this.#undo(),
      scene: () => this.#scene(),
    });
    onSubmit(this.#form, () => this.#ask());
    this.#form.addEventListener('input', ({ target }) => this.#changeUnit((target as HTMLInputElement).name));
    byId('undo').addEventListener('click', () => this.#undo());
  }

  get world(): World {
    return this.#editor.world;
  }

  get settings(): Settings {
    return settingsInForm(this.#form);
  }

  get #finder(): Pathfinder {
    return this.#queries.finderFor(this.world.grid, settingsInForm(this.#form));
  }

  /** Starts on another map. Its costs are written on it unless they have `named` terrain. */
  open(world: World, settings: Settings, named?: readonly Terrain[]): void {
    const { grid } = world;
    const side = Math.max(grid.width, grid.height);
    this.#editor = new Editor(world);
    this.#palette = new Palette(grid, named);
    this.#showGrid();
    this.#tools.offer(this.#palette, this.#picture!.steps.kinds, side > LARGE_SIDE ? WIDE_BRUSH : 1);
    const budget = Number((this.#palette.offered[0]!.cost * side * RANGE_SHARE).toPrecision(2));
    fillForm(this.#form, settings, grid.hex !== undefined, budget);
    (this.#form.elements.namedItem('numbers') as HTMLInputElement).checked = !named;
    showPartsFor(grid.hex && 'hex');
  }

  /** Puts back the map as it was opened. Undo takes this back too. */
  reset(world: World): void {
    this.#editor.set(world);
    this.#editor.finishChange();
    this.#showGrid();
    this.#toSay = 'Reset.';
  }

  #askAloud(): void {
    this.#toSay = '';
    this.#ask();
  }

  #showGrid(): void {
    this.#picture = new MapPicture(this.world.grid, this.#palette);
    this.#board.show(this.#picture);
    this.#ask();
  }

  #paint(cells: Point[]): void {
    const { cost, brush } = this.#tools;
    try {
      this.#repaint(cells.flatMap((cell) => this.#editor.paint(cell, brush, cost)));
    } catch (error) {
      this.#tools.refuse((error as Error).message);
    }
  }

  #repaint(changed: Point[]): void {
    if (changed.length === 0) return;
    for (const cell of changed) this.#picture!.update(cell);
    this.#queries.forgetRange();
    this.#ask();
  }

  #place(end: End, wanted: Point, isExact = false): void {
    const { start, ends } = this.world;
    const cell = (isExact ? undefined : this.#finder.nearestOpen(wanted)) ?? wanted;
    if ((end === 'start' ? [start] : ends).some((each) => isSame(each, cell))) return;
    this.#editor.set(end === 'start' ? { start: cell } : { ends: [cell] });
    this.#ask();
  }

  #finish(spoken?: Point): void {
    const hasChanged = this.#editor.finishChange();
    if (hasChanged) this.#listener.edited(this.world);
    if (hasChanged || spoken) this.#toSay = spoken ? describeCell(this.world, this.#palette, spoken) : '';
    this.#board.redraw();
  }

  #undo(): void {
    if (!this.#editor?.canUndo) return;
    const changed = this.#editor.undo();
    if (this.world.grid === this.#picture!.grid) this.#repaint(changed);
    else this.#showGrid();
    this.#listener.edited(this.world);
    this.#toSay = 'Undone.';
    this.#ask();
  }

  #changeUnit(field: string): void {
    if (!this.#picture) return;
    if (field === 'budget') (this.#form.elements.namedItem('showsRange') as HTMLInputElement).checked = true;
    // A larger unit may not fit where the last one stood.
    if (field === 'size') {
      this.#place('start', this.world.start);
      if (this.world.ends.length === 1) this.#place('goal', this.world.ends[0]!);
      this.#finish();
    }
    this.#listener.settingsChanged(settingsInForm(this.#form));
    this.#askAloud();
  }

  #ask(): void {
    this.#answer = undefined;
    this.#board.redraw();
  }

  #scene(): Scene {
    const { world } = this;
    const finder = this.#finder;
    const settings = settingsInForm(this.#form);
    if (!this.#answer) {
      this.#answer = this.#queries.answer(world, settings);
      showFigures(this.#answer);
      showCode(world, settings, finder.prepared, this.#answer);
      byId('outcome').textContent = describeOutcome(world, finder, this.#answer);
      this.#prepareButton.follow(finder);
    }
    if (this.#toSay !== undefined) byId('spoken').textContent = `${this.#toSay} ${byId('outcome').textContent}`.trim();
    this.#toSay = undefined;
    byId('undo').ariaDisabled = `${!this.#editor.canUndo}`;

    const { cursor } = this.#board;
    byId('shape').textContent = cursor ? describeCell(world, this.#palette, cursor) : describeShape(world);
    return {
      world,
      answer: this.#answer,
      size: settings.size,
      withNumbers: Boolean(valuesOf(this.#form).numbers),
      cursor,
      brush: this.#tools.isPainting ? this.#tools.brush : 1,
    };
  }
}
