import { attributesOf, type Puzzle } from '../page/puzzle.ts';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => ESCAPES[symbol]!);
}

function tag(name: string, attributes: [string, string][], inside = ''): string {
  const written = attributes.map(([key, value]) => (value === '' ? ` ${key}` : ` ${key}="${escaped(value)}"`));
  return `<${name}${written.join('')}>${inside}</${name}>`;
}

/** HTML that loads the module at `moduleUrl` and shows a puzzle. Its own text goes inside, where it is easy to edit. */
export function tagSnippet(puzzle: Puzzle, moduleUrl: string): string {
  const text = (puzzle.game === 'maze' ? puzzle.maze : puzzle.cave)?.trimEnd();
  const attributes = attributesOf(text ? { ...puzzle, maze: undefined, cave: undefined } : puzzle);
  // A minifier may join a page's lines, but it leaves a <br>.
  const rows = text ? `\n${escaped(text).replace(/$/gm, '<br>')}\n` : '';
  const script = tag('script', Object.entries({ type: 'module', src: moduleUrl }));
  return `${script}\n${tag(`gridquest-${puzzle.game}`, attributes, rows)}`;
}

/** The attributes of an iframe that shows the frame page at `src`. It cannot grow, so the page fits itself to it. */
export function frameAttributes({ game, mode }: Puzzle, src: string): Record<string, string> {
  const title = game === 'maze' ? 'A maze' : 'A treasure hunt';
  const height = game === 'maze' && mode && mode !== 'play' ? '720' : '580';
  return { src, title, width: '640', height, allow: 'clipboard-write' };
}

export function frameSnippet(attributes: Record<string, string>): string {
  // Many themes give every iframe `height: auto`, which outranks the attribute but not a least height.
  const size = `box-sizing: border-box; max-width: 100%; min-height: ${attributes.height}px`;
  return tag(
    'iframe',
    Object.entries({ ...attributes, style: `${size}; border: 1px solid #8885; border-radius: 16px` }),
  );
}
