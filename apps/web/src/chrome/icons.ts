/** Line drawings for buttons, as SVG paths on a square 16 units wide. */
export const ICONS = {
  undo: 'M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7',
  restart: 'M14 2v4h-4m3.5 0a6 6 0 1 0 .5 3',
  hint: 'M6 15h4m-4-3c0-3-2.5-3-2.5-6a4.5 4.5 0 0 1 9 0c0 3-2.5 3-2.5 6z',
  copy: 'M6 6h8v8H6zm-4 4V2h8',
  play: 'M4 2l10 6-10 6z',
  pause: 'M5 2v12m6 0V2',
  back: 'M3 3v10m10 0L6 8l7-5z',
  forward: 'M13 3v10M3 13l7-5-7-5z',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4',
  pan: 'M1 8h14M8 1v14M6 3l2-2 2 2m3 3 2 2-2 2m-3 3-2 2-2-2m-3-3L1 8l2-2',
  open: 'M8 10V2M5 5l3-3 3 3m-9 6v3h12v-3',
  save: 'M8 2v8M5 7l3 3 3-3m-9 4v3h12v-3',
  spark: 'M8 1q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z',
} as const;
