#!/usr/bin/env node
// Compiling the program takes longer than solving a small maze, so the build saves V8's bytecode beside it.
// Another version of Node rejects that bytecode and compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(import.meta.dirname, 'program.js');
const bytecode = join(import.meta.dirname, 'program.bytecode');
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
// The parts that load on demand require the program, and must get this copy of it.
const program = { exports: {}, loaded: true };
require.cache[filename] = program as NodeJS.Module;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(program.exports, require);
