import { Visitor } from 'vite';

/**
 * Takes the source's line breaks and indentation out of Lit templates. A break beside a tag vanishes, and any other
 * becomes one space.
 * @returns {import('vite').Plugin}
 */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      /** @type {{ start: number, end: number }[]} */
      const pieces = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type === 'Identifier' && ['html', 'svg'].includes(tag.name)) pieces.push(...quasi.quasis);
        },
      }).visit(this.parse(code));
      // From the end, so that earlier offsets stay true.
      return pieces
        .sort((a, b) => b.start - a.start)
        .reduce((text, { start, end }) => {
          const piece = text.slice(start, end).replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '');
          return text.slice(0, start) + piece.replace(/\s*\n\s*/g, ' ') + text.slice(end);
        }, code);
    },
  };
}
