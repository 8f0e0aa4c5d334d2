// JUnit XML has no one standard. This keeps to what Jenkins's schemas accept.
import { safeText } from '../../io/safe-text.ts';
import { type CaseReport, type GroupReport, secondsIn, tally } from '../examine.ts';
import { isFailed } from '../exercise.ts';
import type { Marked } from './marked.ts';
import { failureLines } from './text.ts';

function escaped(line: string): string {
  // XML has no way at all to write control codes, half a surrogate pair, U+FFFE or U+FFFF.
  const legal = safeText(line).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
  return legal.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(String(value))}"`)
    .join(' ');
}

/** A puzzle that was not run earns nothing, so it is a failure too: a skipped test would not fail the build. */
function totals(groups: readonly GroupReport[]): Record<string, string | number> {
  const { total, failed } = tally(groups);
  return { tests: total, failures: failed, errors: 0, time: secondsIn(groups).toFixed(3) };
}

/** A suite for each group and a case for each puzzle. */
export function junitXml(report: Marked): string {
  function testCase(group: GroupReport, result: CaseReport): string {
    const { name, seconds, verdict, message } = result;
    const opening = `    <testcase ${attributes({ name, classname: `gridquest.${group.name}`, time: seconds.toFixed(3) })}`;
    if (!isFailed(result)) return `${opening}/>`;
    const shown = result === group.cases.find(isFailed) && report.failures.find((each) => each.group === group.name);
    const detail = (shown ? failureLines(shown, report) : [message]).map(escaped).join('\n');
    return `${opening}>\n      <failure ${attributes({ type: verdict, message })}>${detail}</failure>\n    </testcase>`;
  }
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes({ name: 'gridquest check', ...totals(report.groups) })}>`,
    ...report.groups.flatMap((group) => [
      `  <testsuite ${attributes({ name: group.name, ...totals([group]) })}>`,
      ...group.cases.map((result) => testCase(group, result)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
