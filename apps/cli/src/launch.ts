#!/usr/bin/env node
// Compiling the program takes longer than solving a small maze, so the build saves V8's bytecode beside it.
// Another version of Node rejects that bytecode and compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

const filename = `${import.meta.dirname}/program.js`;
const bytecode = `${import.meta.dirname}/program.bytecode`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require);
