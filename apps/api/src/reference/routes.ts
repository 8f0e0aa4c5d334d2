import type { Hono } from 'hono';
import type { Endpoint } from '../http/endpoint.ts';
import type { Limits } from '../limits.ts';
import { type OpenApiDocument, openApiDocument } from './document.ts';
import { referencePage } from './page.ts';
import { PAGE_SCRIPT } from './page-script.ts';
import { PAGE_STYLE } from './page-style.ts';

const POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Serves the OpenAPI document and the page made from it. Both are made when first asked for, to keep start-up short. */
export function addReference(app: Hono, endpoints: readonly Endpoint[], limits: Limits): void {
  let made: OpenApiDocument | undefined;
  const document = () => (made ??= openApiDocument(endpoints));

  app.get('/openapi.json', (c) => c.json(document()));
  app.get('/reference', (c) => c.html(referencePage(document(), limits), 200, { 'Content-Security-Policy': POLICY }));
  app.get('/reference/page.css', (c) => c.body(PAGE_STYLE, 200, { 'Content-Type': 'text/css; charset=utf-8' }));
  app.get('/reference/page.js', (c) => c.body(PAGE_SCRIPT, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }));
  // Reached only where no site is served: its files are matched before the Worker runs.
  app.get('/', (c) => c.redirect('/reference'));
}
