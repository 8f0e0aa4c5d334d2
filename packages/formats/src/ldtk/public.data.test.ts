import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGrid, readLdtk, readMap, solveMap } from '../index.ts';

const DATA = process.env.GRIDQUEST_PUBLIC_DATA;
if (!DATA) throw new Error('Set GRIDQUEST_PUBLIC_DATA to the folder that holds ldtk/.');

const file = readFileSync(join(DATA, 'ldtk/collectathon.ldtk'));
const project = JSON.parse(file.toString());

test('names all six levels', () => expect(readGrid(file).notes[0]).toMatch(/first of 6 levels.*"Level_5"/));

test.each(project.levels)(
  '$identifier has the walls and entities that LDtk lists',
  ({ identifier, layerInstances }) => {
    const [{ entityInstances }, { intGridCsv }] = layerInstances;
    const { grid, objects } = readLdtk(file, { level: identifier });
    expect(grid.toRows().flat()).toEqual(intGridCsv.map((value) => (value === 1 ? Infinity : 1)));
    expect(objects.map(({ name, cell }) => [name, [cell.x, cell.y]])).toEqual(
      entityInstances.map((entity) => [entity.__identifier, entity.__grid]),
    );
  },
);

test('the player walks to the nearest coin', () => {
  expect(solveMap(readMap(file, { level: 'Level_0', legend: 'Player=start,Coin=end' })).cost).toBe(4);
});
