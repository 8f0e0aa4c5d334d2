import type { HexLayout, Point, Wrap } from '@gridquest/core';
import type { MapFormat, ReadOptions } from '@gridquest/formats';

/** What the form "How to read it" holds, by the names of its fields. */
export type ReadingFields = Record<string, string | undefined>;

function listOf(text: string | undefined): string[] | undefined {
  return text?.trim() ? text.split(',').map((item) => item.trim()) : undefined;
}

function numberOf(text: string | undefined): number | undefined {
  return text ? Number(text) : undefined;
}

function pointOf(text: string | undefined): Point | undefined {
  const [row, column] = listOf(text) ?? [];
  return row ? { x: Number(column), y: Number(row) } : undefined;
}

export function readingOptions(fields: ReadingFields): ReadOptions {
  return {
    format: (fields.format as MapFormat) || undefined,
    wall: numberOf(fields.wall),
    legend: fields.legend || undefined,
    from: pointOf(fields.from),
    to: pointOf(fields.to),
    skipLines: numberOf(fields.skipLines),
    threshold: numberOf(fields.threshold),
    layers: listOf(fields.layers),
    wallLayers: listOf(fields.wallLayers),
    wallTiles: listOf(fields.wallTiles),
    empty: fields.empty ? 'wall' : undefined,
    hex: (fields.hex as HexLayout) || undefined,
    wrap: (fields.wrap as Wrap) || undefined,
    countGoal: fields.countGoal ? true : undefined,
    level: fields.level || undefined,
  };
}
