/** The groups of boards, in the order that they are played, and what each asks of a bot. */
export const HUNT_GROUP_AIMS = {
  lines: 'one square, one row and one column',
  open: 'square boards with no stone',
  oblong: 'x runs across and y upwards',
  caves: 'a hint counts the steps round stone',
} as const;

export type HuntGroupName = keyof typeof HUNT_GROUP_AIMS;
