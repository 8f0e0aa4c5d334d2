import { GridquestError } from '@gridquest/core';
import { z } from '@hono/zod-openapi';
import { refusal } from './problem.ts';

type Issue = z.core.$ZodIssue;

/**
 * An array that is checked only as far as its first fault. Zod reports every fault, and for a body made of nothing
 * else those reports would take a hundred times the body's memory.
 */
export function listOf<Item extends z.ZodType>(item: Item, most?: number): z.ZodType<readonly z.infer<Item>[]> {
  return z.preprocess(
    (value) => {
      const fault = Array.isArray(value) ? value.findIndex((each) => !item.safeParse(each).success) : -1;
      return fault < 0 ? value : (value as unknown[]).slice(0, fault + 1);
    },
    most === undefined ? z.array(item) : z.array(item).max(most),
  );
}

/** A caller's text as a message shows it. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Of a union's alternatives, the one that got furthest is the one that the caller meant. */
function deepest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const [meant] = issue.errors
    .map((issues) => deepest(mostTelling(issues)))
    .filter(({ path, code }) => path.length > 0 || code === 'unrecognized_keys')
    .sort((a, b) => b.path.length - a.path.length);
  return meant ? { ...meant, path: [...issue.path, ...meant.path] } : issue;
}

/** A misspelt field is also a missing one, and the misspelling is what to mend. */
function mostTelling(issues: readonly Issue[]): Issue {
  return issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
}

function explain(issue: Issue, fields: readonly string[]): string {
  const place = z.core.toDotPath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const mend = place ? 'Remove it.' : `The fields are: ${fields.join(', ')}.`;
    return `${place ? `"${place}"` : 'The request'} has no field named ${quote(issue.keys[0]!)}. ${mend}`;
  }
  if (issue.input === undefined) return `The request has no "${place}". Add it.`;
  return `"${place}" is not valid: ${issue.message.replace(/^(Invalid \w+|Too \w+): /, '')}.`;
}

/** The input as `schema` reads it, or a refusal that names the first field at fault. `fields` are offered as advice. */
export function validate<Schema extends z.ZodObject>(
  schema: Schema,
  input: object,
  fields: readonly string[],
): z.infer<Schema> {
  const { data, error } = schema.safeParse(input, { reportInput: true });
  if (!error) return data;
  throw refusal(422, 'invalid-argument', explain(deepest(mostTelling(error.issues)), fields));
}

/** Does some work, and has the library's errors begin with the part of the request that caused them. */
export function naming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof GridquestError ? new GridquestError(error.code, `${place}: ${error.message}`) : error;
  }
}
