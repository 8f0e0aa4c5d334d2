import { byId } from '../page/dom.ts';
import { createElement, readLink } from '../page/puzzle.ts';

/** Pixels. In a frame too low for a board of this height, the page scrolls instead. */
const LOWEST_BOARD = 160;

const slot = byId('puzzle');

function show(): void {
  slot.replaceChildren(createElement(readLink(location.hash)));
}

/** Gives the board all the height that its figures and buttons leave. */
function fit(): void {
  const board = slot.firstElementChild?.shadowRoot?.querySelector('[part=board]');
  if (!board) return;
  const rest = slot.getBoundingClientRect().height - board.getBoundingClientRect().height;
  slot.style.setProperty('--gridquest-board-height', `${Math.max(LOWEST_BOARD, Math.floor(innerHeight - rest))}px`);
}

// Resizing what is being observed must wait for the next frame.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(slot);
addEventListener('resize', fit);
addEventListener('hashchange', show);
show();
