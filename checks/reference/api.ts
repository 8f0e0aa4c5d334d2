import { code, grouped, pageOf, tableOf } from './markdown.ts';

interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
}

interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string;
  readonly parameters?: readonly { readonly name: string; readonly description?: string; readonly schema: Schema }[];
  readonly requestBody?: { readonly content: Readonly<Record<string, { readonly schema: Schema }>> };
}

export interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

export function apiPage({ paths, components: { schemas } }: OpenApi): string {
  const resolve = (schema: Schema): Schema => ({ ...schemas[schema.$ref?.split('/').at(-1) ?? ''], ...schema });
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, route: `${method.toUpperCase()} ${path}` })),
  );

  const fields = operations.flatMap(({ operationId, parameters = [], requestBody }) => {
    const body = requestBody?.content['application/json']?.schema;
    const inUrl = parameters.map(({ name, description, schema }) => [name, { description, ...schema }] as const);
    const byName: Record<string, Schema> = { ...Object.fromEntries(inUrl), ...(body && resolve(body).properties) };
    return Object.entries(byName).map(([name, schema]) => {
      const { description = '', enum: choices } = resolve(schema);
      return { name, operationId, meaning: description + (choices ? ` One of ${choices.map(code).join(', ')}.` : '') };
    });
  });

  return pageOf('Routes, fields and limits of the API', 'the OpenAPI document', [
    '## Routes',
    tableOf(
      ['Route', 'Name', 'Does'],
      operations.map(({ route, operationId, summary, description = '' }) => [
        code(route),
        code(operationId),
        `${summary}. ${description}`,
      ]),
    ),
    '## Fields of a request',
    tableOf(
      ['Field', 'In', 'Meaning'],
      grouped(fields, ({ name, meaning }) => name + meaning).map((uses) => [
        code(uses[0].name),
        uses.map(({ operationId }) => operationId).join(', '),
        uses[0].meaning,
      ]),
    ),
    '## Limits',
    tableOf(
      ['Limit', 'Meaning'],
      Object.entries(schemas.Limits!.properties!).map(([name, { description }]) => [code(name), description!]),
    ),
  ]);
}
