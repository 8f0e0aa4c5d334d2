import { GridquestError } from '@gridquest/core';
import fc from 'fast-check';
import { expect } from 'vitest';

const RUNS = Number(process.env.GRIDQUEST_SOAK ?? 1);

/** Work either succeeds or throws a GridquestError whose message is short and safe to print. */
export function expectOrderly(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,900}$/u);
    expect(error.message).not.toMatch(/undefined|\[object/);
  }
}

/** Reads files in which a few bytes are changed, added or removed. */
export function fuzzBytes(files: Uint8Array[], runs: number, read: (bytes: Uint8Array) => unknown): void {
  const added = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n #-.,09e'))), { maxLength: 2 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), added), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...files), edits, (file, edits) => {
      const bytes = [...file];
      for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
      expectOrderly(() => read(Uint8Array.from(bytes)));
    }),
    { seed: 17, numRuns: runs * RUNS },
  );
}

/** Reads copies of parsed JSON in which one field has some other value. */
export function fuzzFields(samples: object[], runs: number, read: (json: object) => unknown): void {
  const fieldsOf = (node: unknown): [object, string][] =>
    typeof node === 'object' && node
      ? Object.entries(node).flatMap(([key, child]) => [[node, key], ...fieldsOf(child)])
      : [];
  const value = fc.oneof(
    fc.constantFrom(undefined, null, -1, 0, 0.5, 1e9, 1e300, -1e308, '', 'x', [], {}, [null], { toString: 1 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.noBias(fc.nat()), value, (sample, field, replacement) => {
      const json = structuredClone(sample);
      const fields = fieldsOf(json);
      const [owner, key] = fields[field % fields.length];
      owner[key] = replacement;
      expectOrderly(() => read(json));
    }),
    { seed: 17, numRuns: runs * RUNS },
  );
}
