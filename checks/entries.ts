import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Entry {
  /** What users import, such as `@gridquest/core/maze`. */
  readonly name: string;
  /** The package's folder. */
  readonly folder: string;
  /** The built declaration file. */
  readonly types: string;
}

const PACKAGES = ['packages/core', 'packages/formats', 'packages/phaser', 'apps/web', 'apps/api'];

/** The manual does not offer these: they are shared by our own packages. */
const UNPROMISED = ['@gridquest/core/internal', '@gridquest/api/client-hunt'];

/** Every entry that programs may import from the checkout at `root`. */
export function entriesOf(root: string): Entry[] {
  return PACKAGES.map((path) => join(root, path))
    .flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      return Object.keys(exports)
        .filter((path) => !path.endsWith('.json'))
        .map((path) => {
          const types = exports[path].types ?? exports[path].replace(/\.js$/, '.d.ts');
          return { name: name + path.slice(1), folder, types: join(folder, types) };
        });
    })
    .filter(({ name }) => !UNPROMISED.includes(name));
}
