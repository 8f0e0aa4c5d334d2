import { SQUARE_COSTS } from '@gridquest/core/maze';
import type { Rules } from '../chrome/how-to-play.ts';

const COSTS = `Stepping on an open square costs ${SQUARE_COSTS['.']}, a rabbit ${SQUARE_COSTS.R} and a dragon ${SQUARE_COSTS.D}. The flag and the start are free, and stone blocks the way.`;
const ZOOM_KEYS = ['+ − 0', 'Zoom in, out and to fit'] as const;

/** The rules of each mode. */
export const MAZE_RULES: Record<string, Rules> = {
  play: {
    heading: 'How to play',
    points: [
      'Walk the hero to the flag for the lowest cost. The shortest route is rarely the cheapest.',
      COSTS,
      'Par is the cost of the cheapest route.',
      'Tap or click a square in line with the hero to walk there. Swipe from the hero to take one step.',
      'Undo takes back a tap, a key or a Restart. Your steps are refunded, but not your one hint.',
      'Your first finish is your result. Playing again is practice.',
    ],
    keys: [['Arrows, W A S D', 'Move'], ['Z', 'Undo'], ['H', 'Hint'], ['R', 'Restart'], ZOOM_KEYS],
  },
  solve: {
    heading: 'How it works',
    points: [
      'Pick a search in the table, then play it or step through it.',
      COSTS,
      'Explored squares are the ones that the search has dealt with. The frontier is the ones waiting their turn.',
      'The number on a square is the cost that the search has found for it so far.',
    ],
    keys: [['Space', 'Play or pause'], [', and .', 'Step back and forward'], ['Arrows', 'Read a square'], ZOOM_KEYS],
  },
  edit: {
    heading: 'How to edit',
    points: [
      'Choose a tool, then tap or drag on the board. Drag the hero or the flag to move it.',
      COSTS,
      'The line is a cheapest route. It follows your edits.',
      'On a touch screen one finger paints. Choose Scroll to move the page instead.',
      'Undo takes back any edit, even Blank, Generate, Open or a new size.',
    ],
    keys: [
      ['Arrows, W A S D', 'Move the cursor'],
      ['Enter', 'Paint'],
      ['1 to 6', 'Choose what to paint'],
      ['Z', 'Undo'],
      ['Shift+Z, Y', 'Redo'],
      ZOOM_KEYS,
    ],
  },
};
