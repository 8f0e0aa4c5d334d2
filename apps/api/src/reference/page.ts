// The page is our own because the ready-made ones cannot be both self-hosted and accessible. With axe, Swagger UI 5.36
// and RapiDoc 12.3 have unlabelled inputs and Scalar 1.82 has faint text; Redoc 3.0 loads an image from its own CDN.
import { grouped } from '@gridquest/core/internal';
import { html } from 'hono/html';
import { STATUSES } from '../http/problem.ts';
import { LIMIT_NAMES, LIMITS, type Limits } from '../limits.ts';
import type { OpenApiDocument } from './document.ts';
import { GUIDE } from './guide.ts';
import { type Markup, prose, type Schema, schemaName, schemaTable, table, typeOf } from './schema-table.ts';

type Content = Record<string, { schema: Schema; example?: unknown }>;

/** The parts of an OpenAPI operation that the page shows. */
interface Operation {
  readonly method: string;
  readonly path: string;
  readonly operationId: string;
  readonly tags: string[];
  readonly summary: string;
  readonly description: string;
  readonly parameters?: { name: string; in: string; required: boolean; schema: Schema; example?: unknown }[];
  readonly requestBody?: { content: Content };
  readonly responses: Record<string, { content: Content }>;
}

type Schemas = Record<string, Schema>;

function operationsOf({ paths = {} }: OpenApiDocument): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );
}

function requestPart({ parameters = [], requestBody }: Operation, schemas: Schemas): Markup {
  if (requestBody) {
    const { 'application/json': json, 'text/plain': file } = requestBody.content;
    const options = parameters.map(({ name }) => `\`${name}\``).join(', ');
    return html`<h4>JSON body</h4>${schemaTable(schemas[schemaName(json!.schema)!]!)}
      ${file && html`<h4>Or a text body</h4><p>${prose(file.schema.description)} ${options && html`The <a href="#query-strings">query string</a> may give ${prose(options)}.`}</p>`}`;
  }
  if (parameters.length === 0) return undefined;
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return html`<h4>Parameters</h4>${schemaTable({ properties, required })}`;
}

function tryForm({ method, path, parameters = [], requestBody, summary }: Operation): Markup {
  const examples = parameters.filter(({ example }) => example !== undefined);
  const query = examples.filter((each) => each.in === 'query').map(({ name, example }) => `${name}=${example}`);
  const filled = path.replace(
    /\{(\w+)\}/,
    (gap, name) => `${examples.find((each) => each.name === name)?.example ?? gap}`,
  );
  const fields = Object.entries(requestBody?.content['application/json']?.example ?? {});
  const body = fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`).join(',\n');
  return html`<form data-method="${method}" aria-label="Try it: ${summary}">
    <label>Path <input name="path" value="${filled}${query.length > 0 ? `?${query.join('&')}` : ''}" spellcheck="false"></label>
    ${requestBody && html`<label>Body <textarea name="body" rows="${fields.length + 2}" spellcheck="false">${`{\n${body}\n}`}</textarea></label>`}
    <button>Send</button>
    <output tabindex="-1"></output>
  </form>`;
}

function operationSection(operation: Operation, schemas: Schemas): Markup {
  const { operationId, method, path, summary, description, responses } = operation;
  const [status, ...problems] = Object.keys(responses);
  const reply = responses[status!]!.content['application/json']!.schema;
  return html`<article id="${operationId}">
    <h3>${summary}</h3>
    <p class="route"><b>${method}</b> <code>${path}</code></p>
    <p>${prose(description)}</p>
    ${requestPart(operation, schemas)}
    <h4>Reply</h4>
    <p>${status} <code>${typeOf(reply)}</code>${problems.length > 0 ? html`, or an <a href="#errors">error</a>: ${problems.join(', ')}` : ''}</p>
    ${tryForm(operation)}
  </article>`;
}

function appendices(schemas: Schemas, limits: Limits): Markup {
  const statuses = Object.entries(STATUSES).map(([status, [, meaning]]) => [status, prose(meaning)]);
  const limitRows = LIMIT_NAMES.map((name) => [prose(`\`${name}\``), grouped(limits[name]), LIMITS[name].counts]);
  // Request bodies are shown with their routes.
  const types = Object.entries(schemas).filter(([name]) => !name.endsWith('Request'));
  return html`<h2 id="errors">Errors</h2>
    <p>Every error is a <a href="#type-Problem">Problem</a>, sent as <code>application/problem+json</code>.</p>
    ${table(['Status', 'Meaning'], statuses)}
    <h2 id="limits-in-force">Limits of this server</h2>
    ${table(['Name', 'Most', 'Counts'], limitRows)}
    <h2 id="types">Types</h2>
    ${types
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(
        ([name, schema]) =>
          html`<h3 id="type-${name}">${name}</h3><p>${prose(schema.description)}</p>${schemaTable(schema)}`,
      )}`;
}

/** The reference page, made from the document so that the two cannot disagree. */
export function referencePage(document: OpenApiDocument, limits: Limits): ReturnType<typeof html> {
  const { info, tags = [] } = document;
  const schemas = document.components!.schemas as Schemas;
  const operations = operationsOf(document);
  const groups = tags.map((tag) => ({ ...tag, members: operations.filter((each) => each.tags[0] === tag.name) }));
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${info.title}</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/reference/page.css">
  <script type="module" src="/reference/page.js"></script>
</head>
<body>
  <header>
    <h1>${info.title}</h1>
    <p>${prose(info.description)} Programs can read all of this in <a href="/openapi.json">openapi.json</a>.</p>
  </header>
  <nav aria-label="Contents">
    <b>Start here</b>
    <ul>${GUIDE.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}</ul>
    ${groups.map(({ name, members }) => html`<b>${name}</b><ul>${members.map(({ operationId, summary }) => html`<li><a href="#${operationId}">${summary}</a></li>`)}</ul>`)}
    <b>Look-up</b>
    <ul><li><a href="#errors">Errors</a></li><li><a href="#limits-in-force">Limits</a></li><li><a href="#types">Types</a></li></ul>
  </nav>
  <main>
    ${GUIDE.map(({ id, title, body }) => html`<h2 id="${id}">${title}</h2>${body}`)}
    ${groups.map(({ name, description, members }) => html`<h2>${name}</h2><p>${prose(description)}</p>${members.map((member) => operationSection(member, schemas))}`)}
    ${appendices(schemas, limits)}
  </main>
</body>
</html>`;
}
