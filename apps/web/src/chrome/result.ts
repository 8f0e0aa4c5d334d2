import { html, type TemplateResult } from 'lit';
import type { Sprite } from '../board/sprites.ts';
import { picture, textButton } from './controls.ts';
import { ICONS } from './icons.ts';
import type { Stage } from './stage.ts';

/** How a score stands against par. */
export function verdict(score: number, par: number): string {
  return score === par ? 'Right on par!' : `${Math.abs(score - par)} ${score > par ? 'over' : 'under'} par`;
}

/** The panel shown after a win. `text` is there to be copied, by the button or by hand. */
export function renderResult(
  stage: Stage,
  sprite: Sprite,
  heading: string,
  noun: string,
  text: string,
  buttons: unknown[],
): TemplateResult {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      stage.say('Copied.');
    } catch {
      // Frames and pages without HTTPS are refused the clipboard, but may still copy a selection.
      stage.find('textarea').select();
      stage.say(document.execCommand('copy') ? 'Copied.' : 'Selected, ready to copy.');
    }
  };
  // Emoji look different everywhere, so a line of them is copied but not shown.
  const shown = text.replace(/\n.*\p{So}.*/u, '');
  return html`
    <div part="result">
      ${picture(sprite)}
      <strong>${heading}</strong>
      <textarea readonly aria-label="Your ${noun}" .value=${shown}></textarea>
    </div>
    <div class="row">${textButton(ICONS.copy, `Copy ${noun}`, copy)}${buttons}</div>
  `;
}
