// Runs the named suites, each in a process of its own so that none warms or litters another's engine.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('suites/', import.meta.url);
const all = readdirSync(folder).map((file) => file.replace(/\.js$/, ''));
const asked = process.argv.slice(2);
const suites = asked.length === 0 ? ['weighted'] : asked.includes('all') ? all : asked;

const unknown = suites.find((suite) => !all.includes(suite));
if (unknown) {
  console.error(`No suite is named "${unknown}". Choose from: all, ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const suite of suites) {
  console.log(`\n## ${suite}`);
  const began = performance.now();
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${suite}.js`, folder))], { stdio: 'inherit' });
  console.log(`\nThis suite took ${Math.round((performance.now() - began) / 1000)} s.`);
  if (status !== 0) process.exitCode = 1;
}
if (asked.length === 0) console.log(`\nFor more, name suites after \`npm run bench --\`: all, ${all.join(', ')}.`);
