// Runs the bundle on this script's arguments, then saves the bytecode of every function that the run needed.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

const script = new Script(readFileSync('dist/program.js', 'utf8'), { filename: 'program.js' });
process.on('exit', () => writeFileSync('dist/program.bytecode', script.createCachedData()));
script.runInThisContext()({}, createRequire(import.meta.url));
