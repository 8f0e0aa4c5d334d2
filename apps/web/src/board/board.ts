import type { Point } from '@gridquest/core';
import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { iconButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { BoardGame } from './board-game.ts';
import { Camera, clamp } from './camera.ts';
import { Overview } from './overview.ts';
import { paint } from './paint.ts';
import { BoardPointer, type PointedBoard } from './pointer.ts';
import { INKS, type Palette, type Scene } from './scene.ts';
import { isSame, STEPS } from './steps.ts';

const ZOOM = 1.5;
const ZOOMS: Record<string, number> = { '+': ZOOM, '=': ZOOM, '-': 1 / ZOOM, 0: 0 };
/** The room for a hunt's axis labels, in CSS pixels. */
const GUTTER = 22;
/** The wheel zooms by this factor for each pixel that it turns, up to so many pixels an event. */
const ZOOM_PER_PIXEL = 1.01;
const MOST_WHEEL_PIXELS = 25;
/** Each frame the hero covers this share of the way to its square, until it is within so many squares of it. */
const GLIDE_SHARE = 0.4;
const GLIDE_ARRIVED = 0.04;
/** How far the cursor goes with Shift held. */
const LONG_STRIDE = 10;

/** Shows a game's scene on a canvas, at most once a frame, pans and zooms it, and reports what the person did. */
export class Board implements ReactiveController, PointedBoard {
  /** The square that the person is pointing at. */
  cursor: Point | undefined;
  /** What was last rendered. Nothing reads them before there is a board on the page. */
  game!: BoardGame;
  scene!: Scene;

  readonly #host: LitElement;
  readonly #camera = new Camera();
  readonly #overview = new Overview(() => this.#askForFrame());
  readonly #resizes = new ResizeObserver(() => this.redraw());
  readonly #pointer = new BoardPointer(this, this.#camera);
  /** The element that takes the focus and holds the canvas. */
  #surface: HTMLElement | null | undefined;
  #frame = 0;
  #hero: Point | undefined;
  #toReveal: [Point, boolean | undefined] | undefined;
  #crowded = false;
  #zoomed = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#resizes.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  hostUpdated(): void {
    this.#surface = this.#host.renderRoot.querySelector<HTMLElement>('[part=board]');
    const scene = this.scene;
    // Set through the object model, because a strict page refuses style attributes.
    const style = this.#surface?.style;
    style?.setProperty('--columns', `${scene.width}`);
    style?.setProperty('--rows', `${scene.height}`);
    this.redraw();
  }

  /** Whether the board is too large to use without zooming. */
  get large(): boolean {
    return this.#crowded || this.#zoomed;
  }

  focus(): void {
    this.#surface?.focus({ preventScroll: true });
  }

  /** Forgets the view of the last puzzle. */
  reset(): void {
    this.cursor = this.#hero = this.#toReveal = undefined;
    this.#camera.zoom(0);
  }

  /** Brings a square into view. `close` also zooms in on a board too large to make out. */
  reveal(square: Point, close?: boolean): void {
    this.#toReveal = [square, close || this.#toReveal?.[1]];
    this.redraw();
  }

  /** Handles a key, named in lower case, and tells whether it meant anything here. */
  key(key: string, event: KeyboardEvent): boolean {
    const game = this.game;
    const { width, height } = this.scene;
    const by = STEPS.get(key);
    if (key in ZOOMS) this.#zoom(ZOOMS[key]!);
    else if (by && game.step) game.step(by);
    else if (by) {
      const from = this.cursor ?? this.#home();
      const far = event.shiftKey ? LONG_STRIDE : 1;
      // After a button such as Hint, the arrows lead back to the board, where Enter acts on the cursor.
      this.focus();
      this.point({ x: clamp(from.x + by.x * far, 0, width - 1), y: clamp(from.y + by.y * far, 0, height - 1) }, true);
    } else if ((key === 'enter' || key === ' ') && game.choose) {
      if (this.cursor) game.choose(this.cursor);
      else this.point(this.#home(), true);
    } else return false;
    return true;
  }

  render(game: BoardGame, label: string): TemplateResult {
    this.game = game;
    this.scene = game.scene();
    const pointer = this.#pointer.onPointer;
    return html`
      <div
        part="board"
        role="application"
        tabindex="0"
        aria-label=${label}
        aria-describedby="help"
        ?data-paints=${game.brush}
        ?data-large=${this.large}
        @focus=${this.#focus}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
        @pointerleave=${pointer}
        @touchmove=${this.#pointer.onTouchMove}
        @wheel=${this.#wheel}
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
        ${iconButton(ICONS.minus, 'Zoom out', () => this.#zoom(1 / ZOOM), !this.#zoomed)}
        ${iconButton(ICONS.fit, 'Show the whole board', () => this.#zoom(0), !this.#zoomed)}
        ${iconButton(ICONS.plus, 'Zoom in', () => this.#zoom(ZOOM))}
      </span>
    `;
  }

  /** Where the keyboard's cursor begins. */
  #home(): Point {
    const scene = this.scene;
    const { x, y } = scene.hunt ? { x: 0, y: scene.height - 1 } : scene.pieces[0]!;
    return { x, y };
  }

  point(square: Point | undefined, byKeyboard = false): void {
    if (this.game.step || (!byKeyboard && isSame(square, this.cursor))) return;
    this.cursor = square;
    if (byKeyboard) this.reveal(square!, true);
    this.game.point?.(square, byKeyboard);
    this.#host.requestUpdate();
  }

  #zoom(factor: number, about = this.cursor ?? this.scene.hero): void {
    this.#camera.zoom(factor, about);
    this.redraw();
  }

  readonly #focus = (event: FocusEvent): void => {
    if ((event.target as Element).matches(':focus-visible')) this.point(this.cursor ?? this.#home(), true);
  };

  /** A plain turn of the wheel always scrolls the page. A touchpad's pinch arrives as the wheel with Ctrl. */
  readonly #wheel = (event: WheelEvent): void => {
    if (!this.large || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const about = this.#camera.locate({ x: event.offsetX, y: event.offsetY });
    this.#zoom(ZOOM_PER_PIXEL ** -clamp(event.deltaY, -MOST_WHEEL_PIXELS, MOST_WHEEL_PIXELS), about);
  };

  readonly redraw = (): void => {
    this.#overview.renewed = 0;
    this.#askForFrame();
  };

  #askForFrame(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw(): void {
    const canvas = this.#surface?.querySelector('canvas');
    const camera = this.#camera;
    const scene = this.scene;
    if (!canvas?.clientWidth) return;
    const ratio = devicePixelRatio;
    const gutter = scene.hunt ? Math.round(GUTTER * ratio) : 0;
    // Setting a canvas's size also clears it.
    canvas.width = Math.round(canvas.clientWidth * ratio);
    canvas.height = Math.round(canvas.clientHeight * ratio);
    camera.ratio = ratio;
    camera.gutter = gutter;
    camera.frame(scene.width, scene.height, Math.max(1, canvas.width - gutter), Math.max(1, canvas.height - gutter));
    if (this.#toReveal) camera.reveal(...this.#toReveal);
    this.#toReveal = undefined;

    // Each <i> carries one colour, and its transition calls for a redraw whenever the page changes that colour.
    const swatches = this.#surface!.querySelectorAll('i');
    const palette = Object.fromEntries(INKS.map((ink, at) => [ink, getComputedStyle(swatches[at]!).color]));
    paint(
      canvas.getContext('2d')!,
      scene,
      camera,
      palette as Palette,
      this.#overview,
      this.#glide(scene.hero),
      this.cursor,
    );

    if (camera.crowded !== this.#crowded || camera.zoomed !== this.#zoomed) this.#host.requestUpdate();
    this.#crowded = camera.crowded;
    this.#zoomed = camera.zoomed;
  }

  /** Moves the hero's picture part of the way to its square. */
  #glide(to: Point | undefined): Point | undefined {
    const from = this.#hero;
    this.#hero = to;
    if (from && to && Math.hypot(to.x - from.x, to.y - from.y) > GLIDE_ARRIVED) {
      if (matchMedia('(prefers-reduced-motion)').matches) return to;
      this.#hero = { x: from.x + (to.x - from.x) * GLIDE_SHARE, y: from.y + (to.y - from.y) * GLIDE_SHARE };
      this.redraw();
    }
    return this.#hero;
  }
}
