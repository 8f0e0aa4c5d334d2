import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { gridquestJsonInProcess } from './in-process.ts';

/** The rows of a table of commands, each with what is expected of it. */
export function commandsIn(table: string): string[][] {
  const lines = readFileSync(table, 'utf8').trimEnd().split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

/** Runs a row's command. It must have one of the outcomes that " or " separates. */
export async function expectOutcome([command, expected]: string[], folder: string): Promise<void> {
  const { code, json } = await gridquestJsonInProcess(command.split(' '), { folder });
  const message = json.error?.message ?? '';
  const holds = (outcome: string): boolean => {
    const [, kind, value] = /^(cost above|no path|\S+) ?(.*)$/.exec(outcome)!;
    if (kind === 'cost') return code === 0 && json.cost === Number(value);
    if (kind === 'cost above') return code === 0 && json.cost > Number(value);
    if (kind === 'no path') return code === 1 && json.status === 'unreachable';
    if (kind === 'asks') return code === 2 && message.includes(value);
    if (kind === 'says') return [message, ...(json.notes ?? [])].join(' ').includes(value);
    return kind === 'verdict' && json.results?.[0].verdict === value;
  };
  expect(expected.split(' or ').some(holds), JSON.stringify({ code, ...json, path: undefined })).toBe(true);
}
