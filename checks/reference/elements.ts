import { code, grouped, pageOf, tableOf } from './markdown.ts';

interface Feature {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
  /** On a property, the attribute that sets it. */
  readonly attribute?: string;
}

const HEADINGS = {
  attributes: 'Attributes',
  members: 'Other properties and methods',
  events: 'Events',
  cssProperties: 'CSS properties',
  cssParts: 'Parts',
} as const;

type Kind = keyof typeof HEADINGS;

export interface Manifest {
  readonly modules: readonly {
    readonly declarations: readonly ({ readonly tagName: string } & Partial<Record<Kind, readonly Feature[]>>)[];
  }[];
}

export function elementsPage({ modules }: Manifest): string {
  const elements = modules.flatMap(({ declarations }) => declarations);
  const sections = (Object.keys(HEADINGS) as Kind[]).flatMap((kind) => {
    const features = elements.flatMap((element) =>
      (element[kind] ?? [])
        .filter(({ attribute }) => !attribute)
        .map(({ name, description = '', type, default: fallback }) => {
          const value = type?.text.replace(/ \| (null|undefined)/g, '') ?? fallback;
          return { name, description, value: value ? code(value) : '', on: element.tagName.replace('gridquest-', '') };
        }),
    );
    const rows = grouped(features, ({ name, description, value }) => name + description + value).map((uses) => {
      const [{ name, value, description, on }] = uses;
      return [code(name), uses.length > 1 ? 'both' : on, description, value];
    });
    const header = ['Name', 'On', 'Meaning', kind === 'cssProperties' ? 'Default' : 'Type'];
    const columns = kind === 'cssParts' ? 3 : 4;
    return [
      `## ${HEADINGS[kind]}`,
      tableOf(
        header.slice(0, columns),
        rows.map((row) => row.slice(0, columns)),
      ),
    ];
  });
  return pageOf('Attributes, events and styles of the elements', 'the elements’ manifest', sections);
}
