import { Grid } from '@gridquest/core';
import { readMap, solveMap } from '@gridquest/formats';
import { drawPng, drawSvg } from '@gridquest/formats/picture';

const map = readMap('1,5\n2,1');
const route = solveMap(map);
// @ts-expect-error Were the types missing, this would compile.
const cost: string = route.cost;
console.log(cost, map.grid instanceof Grid, drawSvg(map, route).includes('<svg'), drawPng(map, route)[1] === 0x50);
