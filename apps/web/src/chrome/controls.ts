import { html, nothing, svg, type TemplateResult } from 'lit';
import { layersOf, OUTLINE, OUTLINE_WIDTH, type Sprite } from '../board/sprites.ts';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function picture(sprite: Sprite): TemplateResult {
  const layers = layersOf(sprite).map(
    ([fill, d, bare]) => svg`<path fill=${fill} d=${d} stroke-width=${bare ? 0 : OUTLINE_WIDTH} />`,
  );
  return html`<svg class="sprite" stroke=${OUTLINE} viewBox="0 0 32 32" aria-hidden="true">${layers}</svg>`;
}

/** A sample of how the board paints something, by its class in the style sheet. */
export function swatch(kind: string): TemplateResult {
  return html`<span class="swatch ${kind}"></span>`;
}

interface ButtonState {
  /** It looks and acts disabled, but keeps the focus, which `disabled` would drop. */
  readonly off?: boolean;
  readonly pressed?: boolean;
  /** Names a button that shows only an icon. */
  readonly name?: string;
}

/** The text of the button on which the last click, or run of quick clicks, began. */
let firstClicked: string | null = null;

/** A click may put another button under the pointer, which the rest of a double click was not meant for. */
function isMeant({ currentTarget, detail: clicks }: MouseEvent): boolean {
  const text = (currentTarget as Element).textContent;
  if (clicks < 2) firstClicked = text;
  return text === firstClicked;
}

export function button(content: unknown, act: () => void, { off, pressed, name }: ButtonState = {}): TemplateResult {
  return html`
    <button
      part="button"
      title=${name ?? nothing}
      aria-label=${name ?? nothing}
      aria-disabled=${off || nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${(event: MouseEvent) => isMeant(event) && !off && act()}
    >${content}</button>
  `;
}

export function textButton(path: string, text: string, act: () => void, off = false): TemplateResult {
  return button([icon(path), text], act, { off });
}

export function iconButton(path: string, name: string, act: () => void, off = false): TemplateResult {
  return button(icon(path), act, { name, off });
}
