// What only backtracking shows: its call stack, and what each kind of pruning saves.
import { counted } from '@gridquest/core/internal';
import type { Pruning, TraceFrame, TraceResult } from '@gridquest/core/maze';
import { html } from 'lit';

export const PRUNINGS: Record<Pruning, [name: string, idea: string]> = {
  none: ['None', 'It tries every route to its end.'],
  'best-route': ['By route', 'It turns back at the best route’s cost.'],
  'best-square': ['By square', 'It turns back where it has been as cheaply.'],
};

/** No more calls than this fit on one line. */
const CALLS_SHOWN = 10;

/** The open calls, newest first, each as its (row, column) and what it has spent. */
export function renderStack(frame: TraceFrame): unknown {
  const newest = frame.route().slice(-CALLS_SHOWN).reverse();
  return html`
    <div class="stack" part="stack">
      Call stack
      <ol aria-label="Open calls, newest first">
        ${newest.map((square) => html`<li>(${square.y}, ${square.x}) <b>${frame.costAt(square)}</b></li>`)}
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
