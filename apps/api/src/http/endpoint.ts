import type { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Limits } from '../limits.ts';
import type { ProblemStatus } from './problem.ts';

/** One operation, described once. Its validation, its part of the OpenAPI document and its client's types follow. */
export interface Endpoint<Input extends z.ZodObject = z.ZodObject, Reply extends z.ZodType = z.ZodType> {
  /** The `operationId`, and the name of the client's method. */
  readonly id: string;
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly tag: 'Maps' | 'Puzzles' | 'Hunts' | 'Server';
  readonly summary: string;
  readonly description: string;
  /** Fields that `path` names come from the path. The rest are a POST's JSON body, or a GET's query string. */
  readonly input: Input;
  readonly example: Partial<z.infer<Input>>;
  /** Lets the body be a file, which stands for `field`. The query string then gives the fields in `options`. */
  readonly file?: { readonly field: string; readonly options: readonly string[] };
  readonly status?: 201;
  readonly reply: Reply;
  /** Statuses beyond those that every route of its kind can give. */
  readonly problems?: readonly ProblemStatus[];
  handle(input: z.infer<Input>, limits: Limits, c: Context): z.infer<Reply> | Promise<z.infer<Reply>>;
}

/** Checks an endpoint's handler and example against its schemas. */
export function endpoint<Input extends z.ZodObject, Reply extends z.ZodType>(
  definition: Endpoint<Input, Reply>,
): Endpoint<Input, Reply> {
  return definition;
}

/** Which of an endpoint's fields each part of a request may give. */
export interface FieldPlaces {
  readonly path: readonly string[];
  readonly query: readonly string[];
  readonly body: readonly string[];
}

export function fieldPlaces({ method, path, input, file }: Endpoint): FieldPlaces {
  const names = Object.keys(input.shape);
  const inPath = names.filter((name) => path.includes(`{${name}}`));
  const rest = names.filter((name) => !inPath.includes(name));
  return method === 'get'
    ? { path: inPath, query: rest, body: [] }
    : { path: inPath, query: file?.options ?? [], body: rest };
}
