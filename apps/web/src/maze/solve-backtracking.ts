// What only backtracking shows: its call stack, and what each kind of pruning saves.
import { counted } from '@gridquest/core/internal';
import type { Pruning, TraceFrame, TraceResult } from '@gridquest/core/maze';
import { html } from 'lit';

export const PRUNINGS: Record<Pruning, [name: string, idea: string]> = {
  none: ['None', 'It tries every route to its end.'],
  'best-route': ['By route', 'It turns back at the best route’s cost.'],
  'best-square': ['By square', 'It turns back where it has been as cheaply.'],
};

/** The stack is drawn at every step, so the oldest calls of a deeper one are only counted. */
const CALLS_SHOWN = 400;

/** The open calls, newest first, each as its (row, column) and what it has spent. */
export function renderStack(frame: TraceFrame): unknown {
  const calls = frame.route();
  const older = calls.length - CALLS_SHOWN;
  const newest = calls.slice(-CALLS_SHOWN).reverse();
  return html`
    <div class="stack" part="stack">
      Call stack
      <ol tabindex="0" aria-label="Open calls, newest first">
        ${newest.map((square) => html`<li>(${square.y}, ${square.x}) <b>${frame.costAt(square)}</b></li>`)}
        ${older > 0 ? html`<li>${counted(older, 'older call')}</li>` : ''}
      </ol>
    </div>
  `;
}

/** Why a trace that ran into its limit has no answer, and what to try. */
export function limitNote({ calls }: TraceResult, { best }: TraceFrame, pruning: Pruning): string {
  const found = best ? `Best so far: ${best.cost}, maybe not the cheapest.` : 'It has found no route yet.';
  const advice = pruning === 'best-square' ? 'Try a smaller maze.' : 'Try more pruning.';
  return `Stopped at the limit of ${counted(calls!, 'call')}. ${found} ${advice}`;
}
