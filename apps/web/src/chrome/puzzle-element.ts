import { LitElement, type PropertyValues, unsafeCSS } from 'lit';
import styles from '../styles.css?inline';

/** What both elements are made from. `types.ts` says what each property means. */
export class PuzzleElement extends LitElement {
  static override styles = unsafeCSS(styles);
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

  /** A call of `focus` that is waiting for a board, and what had the focus when it came. */
  #waitingFocus: [holder: Element | null, options: FocusOptions | undefined] | undefined;

  override focus(options?: FocusOptions): void {
    super.focus(options);
    this.#waitingFocus = this.shadowRoot?.activeElement ? undefined : [document.activeElement, options];
  }

  /** A new puzzle or a win may remove the very button or board that has the focus, which then goes to the board. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override updated(): void {
    // Where the focus has moved on meanwhile, it is left there.
    if (this.#waitingFocus?.[0] === document.activeElement) this.focus(this.#waitingFocus[1]);
    else this.#waitingFocus = undefined;
  }
}
