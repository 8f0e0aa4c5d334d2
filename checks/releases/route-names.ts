interface Schema {
  readonly $ref?: string;
  readonly enum?: unknown[];
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly allOf?: Schema[];
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
}

type Content = Record<string, { schema: Schema }>;

interface Operation {
  readonly operationId: string;
  readonly parameters?: { name: string; in: string; schema: Schema }[];
  readonly requestBody?: { content: Content };
  readonly responses: Record<string, { content: Content }>;
}

export interface OpenApiDocument {
  readonly paths: Record<string, Record<string, Operation>>;
  readonly components: { schemas: Record<string, Schema> };
}

/** Each route, with every parameter, field and choice of its requests and its successful replies. */
export function routeNames({ paths, components }: OpenApiDocument): string[] {
  function fields(path: string, schema: Schema): string[] {
    if (schema.$ref) return fields(path, components.schemas[schema.$ref.split('/').at(-1)!]!);
    const { allOf = [], anyOf = [], oneOf = [], properties = {}, items } = schema;
    return [
      path,
      ...(schema.enum ?? []).map((value) => `${path} ${JSON.stringify(value)}`),
      ...[...allOf, ...anyOf, ...oneOf].flatMap((part) => fields(path, part)),
      ...(items ? fields(`${path} []`, items) : []),
      ...Object.entries(properties).flatMap(([name, field]) => fields(`${path} .${name}`, field)),
    ];
  }

  function bodies(path: string, content: Content = {}): string[] {
    return Object.entries(content).flatMap(([type, { schema }]) => fields(`${path} ${type}`, schema));
  }

  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { operationId, parameters = [], requestBody, responses }]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const successes = Object.entries(responses).filter(([status]) => status.startsWith('2'));
      return [
        `${route} as ${operationId}`,
        ...parameters.flatMap((parameter) => fields(`${route} ${parameter.in} ${parameter.name}`, parameter.schema)),
        ...bodies(`${route} body`, requestBody?.content),
        ...successes.flatMap(([status, { content }]) => bodies(`${route} ${status}`, content)),
      ];
    }),
  );
  return [...new Set([...routes, ...fields('Problem', components.schemas.Problem!)])];
}
