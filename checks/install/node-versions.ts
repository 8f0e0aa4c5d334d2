import { join } from 'node:path';
import { run, temporaryFolder } from './outside.ts';

export const OLDEST_NODE = '20.19.0';
export const NEWEST_NODE = '26.15.1';

/** The packed packages run on this version, but the bundler does not, so a clone cannot be built with it. */
export const NODE_THAT_CANNOT_BUILD = '22.11.0';

/** npm has builds of Node under one scheme of names only for Linux. */
export const CAN_FETCH_NODE: boolean = process.platform === 'linux';

/** Gives the function that fetches this version of Node from npm, and gives its path. It lasts until the tests end. */
export function otherNode(version: string): () => Promise<string> {
  const folder = temporaryFolder();
  const name = `node-linux-${process.arch}`;
  return async () => {
    await run(folder, 'npm', 'install', '--prefix', folder, `${name}@${version}`);
    return join(folder, 'node_modules', name, 'bin/node');
  };
}
