import type { Rules } from '../chrome/how-to-play.ts';

export const HUNT_RULES: Rules = {
  heading: 'How to play',
  points: [
    'Find the treasure in as few digs as you can. A miss shows how many steps away it is, going up, down, left and right, and round any stone.',
    'Hover over a square, or tap it once, to preview a dig. Each number is what that dig would show if the treasure lay under the number. A good dig gives the marked places different numbers.',
    'Click the square, or tap it again, to dig.',
    'Par is the fewest digs that are sure to find the treasure, wherever it lies.',
    'A fixed treasure stays put. A sly one moves to the hardest place that fits your digs so far, so luck cannot beat par.',
    'You have one hint. Playing the same sly hunt again is practice, and your first result stands.',
  ],
  keys: [
    ['Arrows, W A S D', 'Preview a square'],
    ['Enter', 'Dig'],
    ['H', 'Hint'],
    ['+ − 0', 'Zoom in, out and to fit'],
  ],
};
