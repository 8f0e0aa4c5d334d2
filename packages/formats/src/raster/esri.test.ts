import { expect, test } from 'vitest';
import { readGrid, readMap, solveMap } from '../index.ts';
import { fuzzBytes } from '../testing/fuzz.ts';
import { adviceOn, refusal, rowsOf, W } from '../testing/outcomes.ts';

const raster = (cells: string, noData = 'NODATA_value 255\n') =>
  `ncols 2\nnrows 2\nxllcorner 0.5\nyllcorner -10\ncellsize 30\n${noData}${cells}\n`;

test.each([
  ['as ArcGIS writes it', raster('4 255 \r\n2.5 1 ')],
  ['in capitals, with centres', raster('4 255\n2.5 1').toUpperCase().replaceAll('CORNER', 'CENTER')],
  ['with rows that wrap', raster('4\t255 2.5\n1')],
  ['with decimal commas', raster('4 255,0\n2,5 1').replace('0.5', '0,5')],
  ['with no NODATA_value, which is then -9999', raster('4 -9999\n2.5 1', '')],
  ['with nan, as GDAL writes it', raster(' 4.0 nan\n 2.5 1', 'NODATA_value  nan\n')],
  ['with a rounded float', raster('4 -3.402823e+38\n2.5 1', 'NODATA_value -3.4028234663852886e+38\n')],
  ['with a 32-bit fraction', raster('4 99.900001525878906\n2.5 1', 'NODATA_value 99.9\n')],
  ['with 0 for no data', raster('4 0\n2.5 1', 'NODATA_value 0\n')],
  ['under a title', `Friction, 2020\n\n${raster('4 255\n2.5 1')}`],
  ['as UTF-16', Buffer.from(`\ufeff${raster('4 255\n2.5 1')}`, 'utf16le')],
])('a raster %s', (_, file) => {
  expect(rowsOf(file)).toEqual([
    [4, W],
    [2.5, 1],
  ]);
  expect(readGrid(file).format).toBe('esri');
});

test('no data is a wall that a route cannot cross, unless the legend prices it', () => {
  const split = raster('1 255\n255 1');
  expect(solveMap(readMap(split)).status).toBe('unreachable');
  expect(solveMap(readMap(split, { legend: '255=7' })).cost).toBe(8);
});

test('the legend prices no data by the number in the header, however the cells round it', () => {
  const file = raster('1 99.900001525878906\n1 1', 'NODATA_value 99.9\n');
  expect(rowsOf(file, { legend: '99.9=7' })[0]).toEqual([1, 7]);
  expect(refusal(file, { legend: 'nodata=7' }).message).toMatch(/"nodata" is no value.*that is 99\.9\./);
});

test('says that the cell size is not used', () => {
  expect(readGrid(raster('1 1 1 1')).notes[0]).toMatch(/cell size, 30/);
});

test('cells that are not square are refused, until they are let pass', () => {
  const sized = (dy: number) => raster('1 1 1 1').replace('cellsize 30', `dx 30\ndy ${dy}`);
  expect(refusal(sized(20)).message).toMatch(/30 wide and 20 high/);
  expect(rowsOf(sized(20), adviceOn(sized(20))[0])).toEqual(rowsOf(sized(30.0001)));
});

test("a number such as 1,200 follows the file's decimal mark", () => {
  expect(rowsOf(raster('1,200 1 1 1'))[0][0]).toBe(1200);
  expect(rowsOf(raster('1,200 1 1 1').replace('0.5', '0,5'))[0][0]).toBe(1.2);
  expect(refusal(raster('1,200 1 1 1').replace('0.5', '0'))).toMatchObject({ code: 'ambiguous-input', line: 7 });
});

test('0 and negative values need a meaning', () => {
  const file = raster('1 1\n0 -2');
  expect(refusal(file)).toMatchObject({ code: 'ambiguous-input', line: 8, column: 1 });
  expect(adviceOn(file, { wall: 0 })).toEqual([{ wall: -2 }, { legend: '-2=?' }]);
  expect(rowsOf(file, { wall: -2 })[1]).toEqual([1, W]);
  expect(rowsOf(file, { legend: '0=wall,-2=3' })[1]).toEqual([W, 3]);
});

test.each([
  [raster('1 1 1'), /3 cells, which is fewer/],
  [raster('1 1 1 1 9'), /goes on with "9"/],
  [raster('1 x 1 1'), /Line 7, column 3.*"x"/],
  [raster('1,1,1\n1'), /"1,1,1"/],
  [raster('1 1 1 1', 'ncols 4\n'), /ncols twice/],
  [raster('').replace('2', '2.5'), /whole number/],
  [raster('').replaceAll('2', '20000'), /past the limit/],
])('a damaged raster is refused: %#', (file, message) => expect(refusal(file).message).toMatch(message));

test('a raster with any damage is read or refused', () => {
  fuzzBytes([Buffer.from(raster('4 255\n2.5 1e3'))], 800, (bytes) => readMap(bytes, { maxCells: 10_000 }));
});
