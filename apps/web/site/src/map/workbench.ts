import type { Pathfinder, Point } from '@gridquest/core';
import { isSame } from '../../../src/shared.ts';
import { byId, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { MapBoard } from './board.ts';
import { Editor } from './editor.ts';
import { asUnitStands, endsOf, nextStand, START, withEnd } from './ends.ts';
import { MapPicture, type Scene } from './picture/map-picture.ts';
import { PrepareButton } from './prepare-button.ts';
import { type Answer, Queries } from './queries.ts';
import { describeCell, describeMoves, describeOutcome, describeShape, showCode, showFigures } from './report.ts';
import { fillForm, followField, type Settings, settingsInForm } from './settings.ts';
import { Palette, type Terrain } from './terrain.ts';
import { Tools } from './tools.ts';
import type { World } from './world.ts';

/** On a map with a side longer than this, one cell is too fine a brush to see. */
const LARGE_SIDE = 200;
const WIDE_BRUSH = 9;
/** A range first offered covers about this share of the map's longer side, on its cheapest ground. */
const RANGE_SHARE = 0.4;

const WAYS = ['undo', 'redo'] as const;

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
      place: (end, cell) => this.#place(end, this.#finder.nearestOpen(cell)),
      step: (end, by) => this.#step(end, by),
      finish: (spoken) => this.#finish(spoken),
      scene: () => this.#scene(),
    });
    onSubmit(this.#form, () => this.#ask());
    this.#form.addEventListener('input', ({ target }) => this.#changeUnit((target as HTMLInputElement).name));
    for (const way of WAYS) byId(way).addEventListener('click', () => this.#travel(way));
    addEventListener('keydown', (event) => this.#onKey(event));
  }

  get world(): World {
    return this.#editor.world;
  }

  get settings(): Settings {
    return settingsInForm(this.#form);
  }

  get #finder(): Pathfinder {
    return this.#queries.finderFor(this.world.grid, this.settings);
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
    setValue(this.#form, 'numbers', named ? '' : 'on');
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
    if (cost !== undefined) this.#repaint(cells.flatMap((cell) => this.#editor.paint(cell, brush, cost)));
  }

  #repaint(changed: Point[]): void {
    if (changed.length === 0) return;
    for (const cell of changed) this.#picture!.update(cell);
    this.#queries.forgetAreas();
    this.#ask();
  }

  #place(end: number, cell: Point | undefined): void {
    const from = endsOf(asUnitStands(this.world, this.#finder))[end];
    // Two goals on one cell would look as if one were lost.
    const isTaken = end !== START && this.world.ends.some((goal) => isSame(goal, cell));
    if (!from || !cell || isSame(from, cell) || isTaken) return;
    this.#editor.set(withEnd(this.world, end, cell));
    this.#ask();
  }

  #step(end: number, by: Point): Point {
    const standing = () => endsOf(asUnitStands(this.world, this.#finder))[end]!;
    this.#place(end, nextStand(this.#finder, standing(), by));
    return standing();
  }

  #finish(spoken?: Point): void {
    const hasChanged = this.#editor.finishChange();
    if (hasChanged) this.#listener.edited(this.world);
    if (hasChanged || spoken) this.#toSay = spoken ? describeCell(this.world, this.#palette, spoken) : '';
    this.#board.redraw();
  }

  /** Z undoes, and Y or Shift with Z redoes, wherever the focus is but in a field that has its own use for them. */
  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('select, input:not([type=radio], [type=checkbox])');
    if ((key !== 'z' && key !== 'y') || event.altKey || isTyping) return;
    event.preventDefault();
    this.#travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
  }

  #travel(way: (typeof WAYS)[number]): void {
    if (!this.#picture || !(way === 'undo' ? this.#editor.canUndo : this.#editor.canRedo)) return;
    const changed = this.#editor[way]();
    if (this.world.grid === this.#picture.grid) this.#repaint(changed);
    else this.#showGrid();
    this.#listener.edited(this.world);
    this.#toSay = way === 'undo' ? 'Undone.' : 'Redone.';
    this.#ask();
  }

  #changeUnit(field: string): void {
    if (!this.#picture) return;
    followField(this.#form, field);
    this.#listener.settingsChanged(this.settings);
    this.#askAloud();
  }

  #ask(): void {
    this.#answer = undefined;
    this.#board.redraw();
  }

  #scene(): Scene {
    const [finder, { settings }] = [this.#finder, this];
    const world = asUnitStands(this.world, finder);
    if (!this.#answer) {
      this.#answer = this.#queries.answer(world, settings);
      showFigures(this.#answer);
      showCode(world, settings, finder.prepared, this.#answer);
      byId('outcome').textContent = describeOutcome(world, finder, this.#answer) + describeMoves(this.world, world);
      this.#prepareButton.follow(finder);
    }
    if (this.#toSay !== undefined) byId('spoken').textContent = `${this.#toSay} ${byId('outcome').textContent}`.trim();
    this.#toSay = undefined;
    byId('undo').ariaDisabled = `${!this.#editor.canUndo}`;
    byId('redo').ariaDisabled = `${!this.#editor.canRedo}`;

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
