// What Gridquest's other packages share with core. It is not for other programs, and may change in any release.
export { checkOptionNames } from './base/options.ts';
export { counted, grouped } from './base/wording.ts';
export { gradeInNotation } from './grading/grade-route.ts';
export { type Notation, USUAL_NOTATION } from './grading/notation.ts';
export { DIAGONALS } from './grid/moves.ts';
export { checkPoint } from './grid/point.ts';
export { HEX_LAYOUTS, WRAPS } from './grid/shape.ts';
export { METRICS } from './path/movement/ruler.ts';
export { hasEmptyIndex } from './prepare/prepare.ts';
export { plainSymbol } from './text/alphabet.ts';
export { forEachLine, notUtf8 } from './text/decode-text.ts';
export { rowTest } from './text/read-board.ts';
export { commonWidth } from './text/row-form.ts';
