import { html, type LitElement, type TemplateResult } from 'lit';
import { button, icon } from './controls.ts';
import { ICONS } from './icons.ts';

/** A game's rules, as a player reads them. */
export interface Rules {
  /** Names the button and the dialog. */
  readonly heading: string;
  readonly points: readonly string[];
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

/** A button, and the dialog of rules that it opens over the page, so that nothing on the card moves. */
export class HowToPlay {
  readonly #host: LitElement;
  #open = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(rules: Rules): TemplateResult {
    return html`
      <div class="foot">${button([icon(ICONS.help), rules.heading], () => this.#show())}</div>
      <dialog part="rules" aria-label=${rules.heading} @close=${this.#closed} @click=${this.#click}>
        ${this.#open ? this.#renderRules(rules) : undefined}
      </dialog>
    `;
  }

  get #dialog(): HTMLDialogElement {
    return this.#host.renderRoot.querySelector('dialog')!;
  }

  #renderRules({ heading, points, keys }: Rules): TemplateResult {
    return html`
      <div>
        <div class="row"><strong>${heading}</strong>${button('Close', () => this.#dialog.close())}</div>
        <ul>${points.map((point) => html`<li>${point}</li>`)}</ul>
        <dl>${keys.map(([names, action]) => html`<dt><kbd>${names}</kbd></dt><dd>${action}</dd>`)}</dl>
      </div>
    `;
  }

  async #show(): Promise<void> {
    this.#open = true;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#dialog.showModal();
  }

  readonly #closed = (): void => {
    this.#open = false;
    this.#host.requestUpdate();
  };

  /** The content covers the dialog, so a click on the dialog itself is one on its backdrop. */
  readonly #click = ({ target }: MouseEvent): void => {
    if (target === this.#dialog) this.#dialog.close();
  };
}
