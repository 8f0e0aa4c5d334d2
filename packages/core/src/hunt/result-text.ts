import { counted } from '../base/wording.ts';
import { checkDate } from '../game/date.ts';
import { findCandidates } from './candidates.ts';
import { type HuntView, isWinning } from './view.ts';

export interface HuntResultOptions {
  /** Leave it out, or pass `null`, unless it is proven. */
  readonly par?: number | null | undefined;
  /** How many hints the player took. */
  readonly hints?: number | undefined;
  /** The `YYYY-MM-DD` of a daily cave. */
  readonly date?: string | null | undefined;
}

const MAX_MARKS = 12;
const MANY_CANDIDATES = 10;

/**
 * Three lines to share that name no square and no distance. Each miss is a mark for the candidates that it left: 🟫 ten
 * or more, 🟨 a few, 🟩 one. The winning dig is 💎.
 */
export function formatHuntResult(view: HuntView, { par, hints, date }: HuntResultOptions = {}): string {
  const { digs, found } = view;
  if (date) checkDate(date);
  const marks = digs.slice(0, MAX_MARKS).map((dig, index): string => {
    if (isWinning(dig)) return '💎';
    const { count } = findCandidates({ ...view, digs: digs.slice(0, index + 1) });
    return count >= MANY_CANDIDATES ? '🟫' : count > 1 ? '🟨' : '🟩';
  });
  if (digs.length > MAX_MARKS) marks[MAX_MARKS - 1] = found ? '…💎' : '…';
  const facts = [`${found ? 'Found in' : 'Not found after'} ${counted(digs.length, 'dig')}`];
  if (par) facts.push(`par ${par}`);
  if (hints) facts.push(counted(hints, 'hint'));
  return [`Gridquest ${huntTitle(view, date)}`, marks.join(''), facts.join(', ')].filter(Boolean).join('\n');
}

/** Names a hunt, as in "sly cave 11 × 11". */
export function huntTitle({ sly, cave, height, width }: HuntView, date?: string | null): string {
  return date ? `daily cave ${date}` : `${sly ? 'sly ' : ''}${cave ? 'cave' : 'hunt'} ${height} × ${width}`;
}
