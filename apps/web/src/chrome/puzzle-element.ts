import { LitElement, unsafeCSS } from 'lit';
import boardStyles from '../board/board.css?inline';
import chromeStyles from './chrome.css?inline';

/** What both elements are made from. `types.ts` says what each property means. */
export class PuzzleElement extends LitElement {
  static override styles = unsafeCSS(chromeStyles + boardStyles);
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override properties = {
    src: {},
    code: {},
    daily: {},
    seed: {},
    width: { type: Number },
    height: { type: Number },
  } as typeof LitElement.properties;

  declare src: string | null | undefined;
  declare code: string | null | undefined;
  declare daily: string | null | undefined;
  declare seed: string | number | null | undefined;
  declare width: number | null | undefined;
  declare height: number | null | undefined;

  /** A call of `focus` that came before there was a board, and what had the focus then. */
  #earlyFocus: [holder: Element | null, options: FocusOptions | undefined] | undefined;

  override focus(options?: FocusOptions): void {
    super.focus(options);
    this.#earlyFocus = this.shadowRoot?.activeElement ? undefined : [document.activeElement, options];
  }

  protected override updated(): void {
    // Where the focus has moved on meanwhile, it is left there.
    if (this.#earlyFocus?.[0] === document.activeElement) this.focus(this.#earlyFocus[1]);
    else this.#earlyFocus = undefined;
  }
}
