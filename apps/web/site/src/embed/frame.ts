import { byId } from '../page/dom.ts';
import { readLink } from '../page/link.ts';
import { createElement } from '../page/puzzle.ts';
import { showFinishedDaily } from '../today/finished-daily.ts';

/** Pixels. In a frame too low for a board of this height, the page scrolls instead. */
const LOWEST_BOARD = 120;

const slot = byId('puzzle');

function show(): void {
  const { puzzle, fault } = readLink(location.hash);
  byId('error').textContent = fault ?? '';
  slot.replaceChildren(fault ? '' : showFinishedDaily(createElement(puzzle)));
}

/** Gives the board all the height that its figures and buttons leave. */
function fit(): void {
  const board = slot.firstElementChild?.shadowRoot?.querySelector('[part=board]');
  if (!board) return;
  const allow = (height: number) => slot.style.setProperty('--gridquest-board-height', `${height}px`);
  allow(innerHeight);
  const excess = slot.getBoundingClientRect().height - innerHeight;
  if (excess > 0) allow(Math.max(LOWEST_BOARD, Math.floor(board.getBoundingClientRect().height - excess)));
}

// Resizing what is being observed must wait for the next frame.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(slot);
addEventListener('resize', fit);
addEventListener('hashchange', show);
show();
