import { byId } from '../page/dom.ts';
import { readLink } from '../page/link.ts';
import { createElement } from '../page/puzzle.ts';
import { showFinishedDaily } from '../today/finished-daily.ts';

/** Pixels. In a frame too low for a board of this height, the page scrolls instead. */
const LOWEST_BOARD = 160;

const slot = byId('puzzle');
/** The sizes that the board was last fitted to. */
let fitted = '';

function show(): void {
  const { puzzle, fault } = readLink(location.hash);
  byId('error').textContent = fault ?? '';
  slot.replaceChildren(fault ? '' : showFinishedDaily(createElement(puzzle)));
}

/** Gives the board all the height that its figures and buttons leave. */
function fit(): void {
  const part = (name: string) => slot.firstElementChild?.shadowRoot?.querySelector<HTMLElement>(`[part=${name}]`);
  const board = part('board');
  // A message is left out of this, or else the board would move under a finger as one came and went.
  const layout = [location.hash, innerWidth, innerHeight, board?.offsetTop, part('controls')?.offsetHeight].join();
  if (!board || layout === fitted) return;
  fitted = layout;
  const rest = slot.getBoundingClientRect().height - board.getBoundingClientRect().height;
  slot.style.setProperty('--gridquest-board-height', `${Math.max(LOWEST_BOARD, Math.floor(innerHeight - rest))}px`);
}

// Resizing what is being observed must wait for the next frame.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(slot);
addEventListener('resize', fit);
addEventListener('hashchange', show);
show();
