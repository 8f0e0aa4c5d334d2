const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'] as const;

type Element = { readonly tagName?: string } & Partial<Record<(typeof KINDS)[number], { name: string }[]>>;

export interface ElementsManifest {
  readonly modules: { declarations: Element[] }[];
}

/** Everything that a page may rely on in each element of a custom elements manifest. */
export function elementNames({ modules }: ElementsManifest): string[] {
  return modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .flatMap((element) =>
      KINDS.flatMap((kind) => (element[kind] ?? []).map(({ name }) => `<${element.tagName}> ${kind} ${name}`)),
    );
}
