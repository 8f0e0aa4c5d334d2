import type { HuntAttempt } from '@gridquest/core/hunt';
import type { WalkAttempt } from '@gridquest/core/maze';
import { html, type TemplateResult } from 'lit';
import type { Sprite } from '../board/sprites.ts';
import type { GameResult } from '../types.ts';
import { picture, textButton } from './controls.ts';
import { ICONS } from './icons.ts';
import type { Stage } from './stage.ts';

type Attempt = WalkAttempt | HuntAttempt;

/** How a score stands against par. Only a hunt can have no proven par. */
export function verdict(score: number, par: number | null): string {
  if (par === null) return 'Found!';
  return score === par ? 'Right on par!' : `${Math.abs(score - par)} ${score > par ? 'over' : 'under'} par`;
}

/** The first finished game, once par is settled. */
export function resultOf<Par extends number | null>(
  attempt: Attempt,
  par: Par | undefined,
): GameResult<Par> | undefined {
  const { first } = attempt;
  if (!first || par === undefined) return undefined;
  return { score: first.score, par, hints: first.hints, text: attempt.resultText(par) };
}

/** A button that copies `text`. It belongs with the result panel, whose text box it may need. */
export function copyButton(stage: Stage, name: string, text: string): TemplateResult {
  return textButton(ICONS.copy, name, async () => {
    try {
      await navigator.clipboard.writeText(text);
      stage.say('Copied.');
    } catch {
      // Frames and pages without HTTPS are refused the clipboard, but may still copy a selection.
      const box = stage.find('textarea');
      const shown = box.value;
      box.value = text;
      box.select();
      if (!document.execCommand('copy')) return stage.say('Selected, ready to copy.');
      box.value = shown;
      stage.say('Copied.');
    }
  });
}

/** The first result, with `buttons` beside the one that copies it. It stays on show during practice. */
export function renderResult(
  stage: Stage,
  sprite: Sprite,
  attempt: Attempt,
  par: number | null | undefined,
  buttons: unknown[],
): TemplateResult | undefined {
  const result = resultOf(attempt, par);
  if (!result) return undefined;
  const heading = attempt.practice ? 'Your first result' : verdict(result.score, result.par);
  // Emoji look different everywhere, so a line of them is copied but not shown.
  const shown = result.text.replace(/\n.*\p{So}.*/u, '');
  const content = html`
    ${picture(sprite)}
    <strong>${heading}</strong>
    <textarea readonly aria-label="Your result" .value=${shown}></textarea>
  `;
  return html`
    ${attempt.finished ? html`<div part="result">${content}</div>` : html`<div part="practice">${content}</div>`}
    <div class="row">${copyButton(stage, 'Copy result', result.text)}${buttons}</div>
  `;
}
