import type { AdvisedOptions } from '@gridquest/formats';

/** Each of the library's options that the command has: its flag, and what stands for a value that is left to the user. */
const FLAGS: Partial<Record<keyof AdvisedOptions, string>> = {
  format: '--format NAME',
  legend: '--legend LIST',
  wall: '--wall N',
  skipLines: '--skip-lines N',
  threshold: '--threshold N',
  level: '--level NAME',
  layers: '--layer NAME',
  wallLayers: '--wall-layer NAME',
  wallTiles: '--wall-tiles NAME',
  costProperty: '--cost-property NAME',
  ignore: '--ignore NAME',
  empty: '--empty MEANING',
  allOpen: '--all-open',
  loadProject: '--project FILE',
  countGoal: '--count-goal',
  from: '--from ROW,COLUMN',
  to: '--to ROW,COLUMN',
  hex: '--hex KIND',
  wrap: '--wrap AXES',
};

/** The readers' advice as flags that can be pasted into a shell. */
export function asFlags(options: AdvisedOptions): string | undefined {
  const words: string[] = [];
  for (const [name, value] of Object.entries(options)) {
    const usage = FLAGS[name as keyof AdvisedOptions];
    if (!usage) return undefined;
    const [flag] = usage.split(' ');
    if (value === null) words.push(usage);
    else if (value === undefined || value === true) words.push(flag!);
    else words.push(...[value].flat().map((item) => `${flag} ${asArgument(item)}`));
  }
  return words.join(' ');
}

function asArgument(value: unknown): string {
  if (typeof value === 'object' && value && 'x' in value && 'y' in value) return `${value.y},${value.x}`;
  const text = String(value);
  if (/^[\w./=-]+$/.test(text)) return text;
  // Double quotes work in every shell, unless the text has signs that are special inside them.
  return /["$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
