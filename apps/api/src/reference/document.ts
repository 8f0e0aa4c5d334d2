import { OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import { type Endpoint, fieldPlaces } from '../http/endpoint.ts';
import { PROBLEM_TYPE, type ProblemStatus, problemSchema, STATUSES } from '../http/problem.ts';

export type OpenApiDocument = ReturnType<OpenAPIHono['getOpenAPI31Document']>;

const TAGS: Record<Endpoint['tag'], string> = {
  Maps: 'Cheapest routes on your own maps. A point is `{ x, y }`, zero-based from the top left.',
  Puzzles: 'Mazes and caves to play, and their par.',
  Hunts: 'Treasure hunts held by the server. Squares are counted from the bottom left.',
  Server: 'The server itself.',
};

const INTRODUCTION =
  'An exact pathfinder for weighted grids, and the maze and treasure hunt built on it. No key is needed, and any ' +
  'page may call it. "No path" is a 200. An error is a `Problem` whose `code` names the cause.';

function pick<Value>(fields: Record<string, Value>, names: readonly string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
}

/** In a query string a point is spelt `x,y`. */
function asParameter(field: z.ZodType, example: unknown): z.ZodType {
  if (field.safeParse({ x: 0, y: 0 }).success)
    return z.string().optional().describe('One point, as `x,y`: its column and then its row, from 0 at the top left.');
  return example === undefined ? field : field.openapi({ param: { example } });
}

function requestOf(endpoint: Endpoint): RouteConfig['request'] {
  const { id, input, example, file } = endpoint;
  const places = fieldPlaces(endpoint);
  // A file's options are not shown with examples, which would repeat those of the JSON body.
  const parametersIn = (names: readonly string[]) =>
    z.object(
      Object.fromEntries(names.map((name) => [name, asParameter(input.shape[name], file ? undefined : example[name])])),
    );
  const parameters = { params: parametersIn(places.path), query: parametersIn(places.query) };
  if (places.body.length === 0) return parameters;

  const schema = z.strictObject(pick(input.shape, places.body)).openapi(`${id[0]!.toUpperCase()}${id.slice(1)}Request`);
  const json = { 'application/json': { schema, example: pick(example, places.body) } };
  if (!file) return { ...parameters, body: { required: true, content: json } };
  const text = z.string().describe(`The file itself, in place of \`${file.field}\`.`);
  const content = { ...json, 'text/plain': { schema: text, example: example[file.field] } };
  return { ...parameters, body: { required: true, content } };
}

function problemsOf(endpoint: Endpoint): ProblemStatus[] {
  const statuses = [...(endpoint.problems ?? [])];
  if (endpoint.method === 'post') statuses.push(400, 413, 415);
  if (endpoint.method === 'post' || fieldPlaces(endpoint).query.length > 0) statuses.push(422);
  if (endpoint.path.startsWith('/v1/')) statuses.push(429);
  return statuses;
}

/** The OpenAPI 3.1 document of these endpoints. */
export function openApiDocument(endpoints: readonly Endpoint[]): OpenApiDocument {
  const writer = new OpenAPIHono();
  for (const endpoint of endpoints) {
    const { id, method, path, tag, summary, description, status = 200, reply } = endpoint;
    const problems = problemsOf(endpoint).map((problem) => [
      problem,
      { description: STATUSES[problem][1], content: { [PROBLEM_TYPE]: { schema: problemSchema } } },
    ]);
    writer.openAPIRegistry.registerPath({
      operationId: id,
      method,
      path,
      tags: [tag],
      summary,
      description,
      request: requestOf(endpoint),
      responses: {
        [status]: {
          description: status === 201 ? 'Created.' : 'Done.',
          content: { 'application/json': { schema: reply } },
        },
        ...Object.fromEntries(problems),
      },
    });
  }
  return writer.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Gridquest API',
      version: '1',
      description: INTRODUCTION,
      license: { name: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [],
    tags: Object.entries(TAGS)
      .filter(([name]) => endpoints.some(({ tag }) => tag === name))
      .map(([name, description]) => ({ name, description })),
  });
}
