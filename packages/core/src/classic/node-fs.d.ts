// Core is compiled without Node's types, so that nothing else in it can use Node. This is all that it needs of them.
declare module 'node:fs' {
  export function openSync(path: string, flags: 'r'): number;
  export function readSync(file: number, into: Uint8Array): number;
  export function closeSync(file: number): void;
}
