// Thin-wall mazes that are drawn without corner posts. Each is redrawn with them, and then read as any other.
import { checkArea } from '../options/limits.ts';
import type { Line } from './lines.ts';

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

const isFilled = ({ text }: Line): boolean => text.trim() !== '';
const isDashes = ({ text }: Line): boolean => /^\t* +-[- ]*$/.test(text);
const isUnderscores = ({ text }: Line): boolean => /^\t*[ .]*_[_ .]*$/.test(text);
const isRooms = ({ text }: Line): boolean => /^\t*[| .SEGFABRD]*$/i.test(text) && text.includes('|');
const isFlooredRooms = ({ text }: Line): boolean => /^\t*[| ._SEGFAB]*$/i.test(text) && /[|_]/.test(text);

/** How far down a file the top edge may be. */
const HEAD_LINES = 20;

/** How a maze without posts draws its level walls, if that is what these lines are. */
export function postlessStyle(lines: readonly Line[]): 'dashes' | 'underscores' | undefined {
  const head = lines.slice(0, HEAD_LINES).filter(isFilled);
  const top = head.findIndex((line) => isDashes(line) || isUnderscores(line));
  const [edge, next] = [head[top], head[top + 1]];
  if (!edge || !next?.text.includes('|')) return undefined;
  // A frame around an ordinary maze has a line above it too, but no gaps in that line and no walls inside.
  if (isUnderscores(edge)) {
    const floors = head
      .slice(top + 1)
      .filter((line) => isFlooredRooms(line) && /\|/.test(line.text) && /_/.test(line.text));
    const hasDottedFloor = !edge.text.includes('.') && next.text.includes('.');
    return isFlooredRooms(next) && floors.length > 0 && !hasDottedFloor ? 'underscores' : undefined;
  }
  const isMaze = edge.text.trim().includes(' ') || head.filter(isDashes).length > 2;
  return isMaze && isRooms(next) && !head.slice(top).some(({ text }) => /^\s*\|.*#/.test(text)) ? 'dashes' : undefined;
}

/** The lines with a + at every corner of the maze in them, if it is drawn without posts. */
export function withPosts(lines: readonly Line[]): Line[] | undefined {
  const style = postlessStyle(lines);
  if (!style) return undefined;
  const isEdge = style === 'dashes' ? isDashes : isUnderscores;
  const top = lines.findIndex(isEdge);
  const bottom = lines.findLastIndex((line) => isEdge(line) || /^\s*\|/.test(line.text) || isFlooredRooms(line));
  const drawing = lines.slice(top, bottom + 1).map(({ text, number }) => ({ text: text.trimEnd(), number }));
  const redrawn = style === 'dashes' ? dashesWithPosts(drawing) : underscoresWithPosts(drawing);
  return [...lines.slice(0, top), ...redrawn, ...lines.slice(bottom + 1)];
}

/** The columns of the posts. They stand in line with every upright wall, and at each end of a level one. */
interface Posts {
  readonly first: number;
  readonly last: number;
  readonly pitch: number;
}

function findPosts(drawing: readonly Line[], edges: readonly Line[]): Posts {
  const columns = new Set<number>();
  for (const { text } of drawing) checkArea(text.length || 1, 1, {});
  for (const { text } of drawing) for (const { index } of text.matchAll(/\|/g)) columns.add(index);
  for (const { text } of edges) {
    for (const { index, 0: wall } of text.matchAll(/[-_]+/g)) {
      // A level wall may run on over the post at its end.
      for (const [end, beyond] of [
        [index, index - 1],
        [index + wall.length - 1, index + wall.length],
      ] as const) {
        if (!columns.has(end) && beyond >= 0) columns.add(beyond);
      }
    }
  }
  const all = [...columns];
  const first = all.reduce((least, column) => Math.min(least, column));
  const last = all.reduce((most, column) => Math.max(most, column));
  // Every line of walls is drawn out in full, however short it is in the file.
  checkArea(last + 1, drawing.length, {});
  return { first, last, pitch: all.reduce((pitch, column) => gcd(pitch, column - first), 0) || 1 };
}

function withCorners(text: string, { first, last, pitch }: Posts): string {
  const isPost = (x: number): boolean => x >= first && x <= last && (x - first) % pitch === 0;
  return Array.from(text.padEnd(last + 1), (character, x) => (isPost(x) ? '+' : character)).join('');
}

function dashesWithPosts(drawing: readonly Line[]): Line[] {
  const posts = findPosts(drawing, drawing.filter(isDashes));
  const redrawn: Line[] = [];
  let isBelowRooms = false;
  for (const line of drawing) {
    // A line of walls that has none is blank, and an editor may have emptied it.
    const isGone = isBelowRooms && isRooms(line) && line.number > redrawn.at(-1)!.number + 1;
    if (isGone) redrawn.push({ text: withCorners('', posts), number: line.number - 1 });
    const isWalls: boolean = isDashes(line) || (isBelowRooms && line.text === '');
    redrawn.push(isWalls ? { ...line, text: withCorners(line.text, posts) } : line);
    isBelowRooms = !isWalls;
  }
  return redrawn;
}

/** Each line of this style is a row of rooms, with an underscore in those that have a wall below them. */
function underscoresWithPosts(drawing: readonly Line[]): Line[] {
  const posts = findPosts(drawing, drawing.slice(0, 1));
  const { first, last, pitch } = posts;
  const wallsOf = ({ text, number }: Line): Line => {
    let walls = `${' '.repeat(first)}+`;
    for (let x = first; x < last; x += pitch) {
      walls += `${(text.slice(x + 1, x + pitch).includes('_') ? '-' : ' ').repeat(pitch - 1)}+`;
    }
    return { text: walls, number };
  };
  const roomsOf = (line: Line): Line => ({ ...line, text: line.text.replace(/[_.]/g, ' ') });
  return [wallsOf(drawing[0]!), ...drawing.slice(1).flatMap((line) => [roomsOf(line), wallsOf(line)])];
}
