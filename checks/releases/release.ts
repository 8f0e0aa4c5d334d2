// A release is kept in fixtures/releases as the names that programs could use and the examples of its manual.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Example, ExampleFolder, examplesOf, type Outcome, type Turn, turnsOf } from '../docs/examples.ts';
import { entriesOf } from '../entries.ts';
import { commandNames } from './command-names.ts';
import { elementNames } from './element-names.ts';
import { type OpenApiDocument, routeNames } from './route-names.ts';
import { typeNames } from './type-names.ts';

const RELEASES = fileURLToPath(new URL('../../fixtures/releases', import.meta.url));

export const NAME_KINDS = ['library', 'command', 'api', 'elements'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface Release {
  readonly version: string;
  readonly names: Record<string, string[]>;
  /** A transcript has `turns`, each with the exit code that it had. */
  readonly examples: (Example & { readonly turns?: (Turn & Outcome)[] })[];
  /** The folder that its examples know as `examples`. */
  readonly files: string;
}

async function servedDocument(root: string): Promise<OpenApiDocument> {
  const { startServer } = createRequire(join(root, 'checks/package.json'))('@gridquest/api/local');
  const server = await startServer();
  try {
    return (await (await fetch(`${server.url}/openapi.json`)).json()) as OpenApiDocument;
  } finally {
    await server.stop();
  }
}

/** The names of one kind in the built checkout at `root`. `released` are those to look for with special care. */
export async function namesOf(root: string, kind: NameKind, released: readonly string[] = []): Promise<string[]> {
  if (kind === 'library') return typeNames(entriesOf(root), released);
  if (kind === 'api') return routeNames(await servedDocument(root));
  if (kind === 'elements')
    return elementNames(JSON.parse(readFileSync(join(root, 'apps/web/dist/custom-elements.json'), 'utf8')));
  const folder = new ExampleFolder(root, join(root, 'examples'));
  try {
    return commandNames((command) => folder.runCommand(command), released);
  } finally {
    folder.remove();
  }
}

export function missing(released: readonly string[], today: readonly string[]): string[] {
  const kept = new Set(today);
  return released.filter((name) => !kept.has(name));
}

/** Keeps the built checkout at `root` as a release. It throws if that version has been kept already. */
export async function recordRelease(version: string, root: string): Promise<string> {
  const release = join(RELEASES, version);
  mkdirSync(release);
  for (const kind of NAME_KINDS) {
    writeFileSync(join(release, `${kind}-names.txt`), `${(await namesOf(root, kind)).sort().join('\n')}\n`);
  }
  cpSync(join(root, 'examples'), join(release, 'examples'), { recursive: true });
  const folder = new ExampleFolder(root, join(root, 'examples'));
  const examples = examplesOf(root).map((example) => {
    if (example.language !== 'console') return example;
    const turns = turnsOf(example.code).map((turn) => ({ ...turn, status: folder.runCommand(turn.command).status }));
    return { ...example, turns };
  });
  folder.remove();
  writeFileSync(join(release, 'manual.json'), `${JSON.stringify(examples, null, 2)}\n`);
  return release;
}

export function readReleases(): Release[] {
  return readdirSync(RELEASES).map((version) => {
    const read = (name: string) => readFileSync(join(RELEASES, version, name), 'utf8');
    return {
      version,
      names: Object.fromEntries(NAME_KINDS.map((kind) => [kind, read(`${kind}-names.txt`).trimEnd().split('\n')])),
      examples: JSON.parse(read('manual.json')),
      files: join(RELEASES, version, 'examples'),
    };
  });
}
