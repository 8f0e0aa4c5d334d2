import type { Point } from '@gridquest/core';
import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { iconButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { BoardGame } from './board-game.ts';
import { distance } from './gestures.ts';
import { Overview } from './overview.ts';
import { paint } from './paint.ts';
import { INKS, type Palette, type Scene } from './scene.ts';
import type { Pen } from './tiles.ts';
import { isSideways } from './touch.ts';
import { BoardView, squares, type Tiling, ZOOM } from './view.ts';

/** The room for a hunt's axis labels, in CSS pixels. */
const GUTTER = 22;
/** Each frame the hero covers this share of the way to its square, until it is within so many squares of it. */
const GLIDE_SHARE = 0.4;
const GLIDE_ARRIVED = 0.04;
/** A swipe is from the hero if it starts within this many squares, or CSS pixels, of the hero's middle. */
const HERO_SQUARES = 1.5;
const HERO_PIXELS = 36;
/** In CSS pixels: the smallest square of a hunt that a finger may dig, and the size that a smaller one is zoomed to. */
const TAPPABLE = 16;
const ZOOMED_FOR_TAP = 24;

/** An element's board, which shows the scene of a maze or a hunt. */
export class Board extends BoardView implements ReactiveController {
  /** What was last rendered. Nothing reads them before there is a board on the page. */
  game!: BoardGame;
  tiling!: Tiling;
  #scene!: Scene;

  readonly #host: LitElement;
  readonly #overview = new Overview(() => this.askForFrame());
  #hero: Point | undefined;
  #crowded = false;
  #zoomed = false;

  constructor(host: LitElement) {
    super();
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const surface = this.#host.renderRoot.querySelector<HTMLElement>('[part=board]');
    if (!surface) return;
    if (surface !== this.surface) this.attach(surface);
    // Set through the object model, because a strict page refuses style attributes.
    surface.style.setProperty('--columns', `${this.#scene.width}`);
    surface.style.setProperty('--rows', `${this.#scene.height}`);
    this.redraw();
  }

  /** Whether the board is too large to use without zooming. */
  get large(): boolean {
    return this.#crowded || this.#zoomed;
  }

  override reset(): void {
    super.reset();
    this.#hero = undefined;
  }

  render(game: BoardGame & { scene(): Scene }, label: string): TemplateResult {
    const scene = game.scene();
    this.game = game;
    this.#scene = scene;
    this.tiling = squares(scene.width, scene.height);
    this.gutter = scene.hunt ? GUTTER : 0;
    return html`
      <div
        part="board"
        role="application"
        tabindex="0"
        aria-label=${label}
        aria-describedby="help"
        ?data-paints=${game.brush}
        ?data-large=${this.large}
        @transitionend=${this.redraw}
      >
        <canvas></canvas>
        ${INKS.map((ink) => html`<i class=${ink}></i>`)}
      </div>
    `;
  }

  /** The zoom buttons, for a board that needs them. */
  renderZoom(): TemplateResult | undefined {
    if (!this.large) return undefined;
    return html`
      <span class="group zoom">
        ${iconButton(ICONS.minus, 'Zoom out', () => this.zoom(1 / ZOOM), !this.#zoomed)}
        ${iconButton(ICONS.fit, 'Show the whole board', () => this.zoom(0), !this.#zoomed)}
        ${iconButton(ICONS.plus, 'Zoom in', () => this.zoom(ZOOM))}
      </span>
    `;
  }

  override zoom(factor: number, about = this.cursor ?? this.#scene.hero): void {
    super.zoom(factor, about);
  }

  override point(square: Point | undefined, byKeyboard?: boolean): void {
    const before = this.cursor;
    super.point(square, byKeyboard);
    if (this.cursor !== before) this.#host.requestUpdate();
  }

  override tap(square: Point | undefined, touch: boolean, place: Point): void {
    super.tap(square, touch, place);
    // A dig is too costly to aim at squares smaller than their numbers.
    const side = this.camera.side / this.camera.ratio;
    if (!touch || !this.#scene.hunt || side >= TAPPABLE) return;
    this.camera.zoom(ZOOMED_FOR_TAP / side, place, true);
    this.redraw();
  }

  override isSwipe(from: Point, by: Point): boolean {
    const { hero, exits } = this.#scene;
    const { ratio, side, zoomed } = this.camera;
    if (!hero || !exits) return false;
    const reach = Math.max(HERO_SQUARES, (HERO_PIXELS * ratio) / side);
    return distance(from, this.tiling.centreOf(hero)) <= reach || (isSideways(by) && !zoomed);
  }

  protected home(): Point {
    const scene = this.#scene;
    const { x, y } = scene.hunt ? { x: 0, y: scene.height - 1 } : scene.pieces[0]!;
    return { x, y };
  }

  protected draw(pen: Pen, hasChanged: boolean): void {
    const { camera } = this;
    if (hasChanged) this.#overview.renewed = 0;
    // Each <i> carries one colour, and its transition calls for a redraw whenever the page changes that colour.
    const swatches = this.surface!.querySelectorAll('i');
    const palette = Object.fromEntries(INKS.map((ink, at) => [ink, getComputedStyle(swatches[at]!).color]));
    paint(pen, this.#scene, camera, palette as Palette, this.#overview, this.#glide(this.#scene.hero), this.cursor);

    if (camera.crowded !== this.#crowded || camera.zoomed !== this.#zoomed) this.#host.requestUpdate();
    this.#crowded = camera.crowded;
    this.#zoomed = camera.zoomed;
  }

  /** Moves the hero's picture part of the way to its square. */
  #glide(to: Point | undefined): Point | undefined {
    const from = this.#hero;
    this.#hero = to;
    if (from && to && distance(from, to) > GLIDE_ARRIVED) {
      if (matchMedia('(prefers-reduced-motion)').matches) return to;
      this.#hero = { x: from.x + (to.x - from.x) * GLIDE_SHARE, y: from.y + (to.y - from.y) * GLIDE_SHARE };
      this.redraw();
    }
    return this.#hero;
  }
}
