import { html } from 'hono/html';

export type Markup = ReturnType<typeof html> | string | undefined | Markup[];

/** The parts of JSON Schema that the document uses. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | string[];
  readonly enum?: unknown[];
  readonly description?: string;
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
  readonly allOf?: Schema[];
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
}

/** A description, whose only markup is `code`. */
export function prose(text = ''): Markup {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : html`${part}`));
}

function joined(parts: Markup[], separator: string): Markup {
  return parts.flatMap((part, index) => (index > 0 ? [separator, part] : [part]));
}

export function schemaName({ $ref }: Schema): string | undefined {
  return $ref?.split('/').at(-1);
}

/** A schema in a few words, with links to the named ones. */
export function typeOf(schema: Schema): Markup {
  const name = schemaName(schema);
  if (name) return html`<a href="#type-${name}">${name}</a>`;
  if (schema.allOf) return typeOf(schema.allOf[0]!);
  const choices =
    (schema.anyOf ?? schema.oneOf)?.map(typeOf) ?? schema.enum?.map((value) => html`${JSON.stringify(value)}`);
  if (choices) return joined(choices, ' | ');
  const types = [schema.type ?? []].flat().map((type) => {
    if (type === 'object') return html`{ ${Object.keys(schema.properties ?? {}).join(', ')} }`;
    if (type !== 'array') return type;
    return schema.items!.anyOf ? html`(${typeOf(schema.items!)})[]` : html`${typeOf(schema.items!)}[]`;
  });
  return joined(types, ' | ');
}

/** A table, whose first column names its rows. */
export function table(headings: string[], rows: Markup[][]): Markup {
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** An object's fields as a table. Any other schema is given in a line. */
export function schemaTable(schema: Schema): Markup {
  const { properties, required = [] } = schema;
  if (!properties) return html`<p><code>${typeOf(schema)}</code></p>`;
  const rows = Object.entries(properties).map(([name, field]) => [
    html`<code>${name}${required.includes(name) ? '' : '?'}</code>`,
    html`<code>${typeOf(field)}</code>`,
    prose(field.description ?? field.allOf?.[1]?.description),
  ]);
  return table(['Field', 'Type', 'Meaning'], rows);
}
