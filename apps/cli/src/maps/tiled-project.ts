import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GridquestError } from '@gridquest/core';

/** How many folders above a map its project may lie, as in game.tiled-project and assets/maps/town/inn.tmx. */
const MOST_FOLDERS_UP = 4;

/** The path of the Tiled project beside a map, or else of the nearest one above it. */
export function findProject(mapPath: string): string | undefined {
  let folder = resolve(dirname(mapPath));
  for (let up = 0; up <= MOST_FOLDERS_UP; up++, folder = dirname(folder)) {
    const [project, rival] = projectsIn(folder);
    if (rival) {
      const cause = `Both ${project} and ${rival} could be the map's project.`;
      throw new GridquestError('ambiguous-input', `${cause} To choose, use --project FILE.`);
    }
    if (project) return project;
  }
  return undefined;
}

function projectsIn(folder: string): string[] {
  try {
    // Names that start with a dot are the copies that macOS leaves on other disks.
    const isProject = (name: string): boolean => name.endsWith('.tiled-project') && !name.startsWith('._');
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && isProject(entry.name))
      .map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}
