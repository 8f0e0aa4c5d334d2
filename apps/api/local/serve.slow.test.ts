import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { limitsWith } from '../src/limits.ts';
import { connect, eventually, expectProblem, scratchFolder, startApi } from '../src/testing/api.ts';
import { isAnswering, packageRoot, programsInGroup, serve } from '../src/testing/serve.ts';

describe('the serve script', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('has let go of its port when %s ends it', async (signal) => {
    const { child, url, ended } = await serve({ GRIDQUEST_DATA: scratchFolder() });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await isAnswering(url!)).toBe(true);
    child.kill(signal);
    expect((await ended).code).toBe(0);
    expect(await isAnswering(url!)).toBe(false);
  });

  test.runIf(process.platform === 'linux').each(['SIGTERM', 'SIGKILL'] as const)(
    'leaves no process behind when it alone gets %s',
    async (signal) => {
      const { child } = await serve({ GRIDQUEST_DATA: scratchFolder() });
      expect(programsInGroup(child.pid!)).toContain('workerd');
      child.kill(signal);
      await eventually(() => programsInGroup(child.pid!)).toEqual([]);
    },
  );

  test('takes its limits from the environment', async () => {
    const { url } = await serve({ GRIDQUEST_DATA: scratchFolder(), GRIDQUEST_MAX_DIGS: '7' });
    expect((await (await connect(url!)).send('/v1/limits')).body).toEqual({ ...limitsWith(), maxDigs: 7 });
  });

  test.each([
    [{ PORT: 'eighty' }, /PORT must be a whole number/],
    [{ GRIDQUEST_MAX_CELLS: 'lots' }, /GRIDQUEST_MAX_CELLS .* not "lots"/],
    [{ GRIDQUEST_DATA: join(packageRoot, 'package.json', 'data') }, /Hunts cannot be kept in/],
  ])('explains %j', async (env, message) => {
    const { ended } = await serve({ GRIDQUEST_DATA: scratchFolder(), ...env });
    expect(await ended).toEqual({ code: 2, errors: expect.stringMatching(message) });
  });

  test('explains a port that is taken', async () => {
    const { port } = new URL((await startApi()).url);
    const { ended } = await serve({ GRIDQUEST_DATA: scratchFolder(), PORT: port });
    expect(await ended).toEqual({ code: 2, errors: expect.stringContaining(`Port ${port} is in use`) });
  });
});

test('a site is served beside the API', async () => {
  const siteDirectory = scratchFolder();
  writeFileSync(join(siteDirectory, 'index.html'), '<h1>Home</h1>');
  writeFileSync(join(siteDirectory, 'reference.html'), '<h1>This host runs no API</h1>');
  const api = await startApi({ siteDirectory });
  expect(await (await fetch(`${api.url}/reference?from=site`)).text()).toContain('<title>Gridquest API');
  expect(await (await fetch(api.url)).text()).toBe('<h1>Home</h1>');
  expect((await api.post('/v1/solve', 'S . E')).body.cost).toBe(1);
  expect((await api.send('/v1/limits')).body).toEqual(limitsWith());
  expectProblem(await api.send('/missing.html'), 404, 'not-found');
});

describe('wrangler.json', () => {
  test('sets the rate limit that the Worker reports', () => {
    const { ratelimits, vars } = JSON.parse(readFileSync(join(packageRoot, 'wrangler.json'), 'utf8'));
    expect(ratelimits[0].simple).toEqual({ limit: Number(vars.GRIDQUEST_REQUESTS_PER_MINUTE), period: 60 });
    expect(ratelimits[0].simple.limit).toBe(limitsWith().requestsPerMinute);
  });

  test('passes a dry run of deploying, within the free plan’s script size', () => {
    const args = ['node_modules/wrangler/bin/wrangler.js', 'deploy', '--dry-run', '--assets', scratchFolder()];
    const quiet = {
      WRANGLER_SEND_METRICS: 'false',
      WRANGLER_SEND_ERROR_REPORTS: 'false',
      WRANGLER_HIDE_BANNER: 'true',
    };
    const env = { ...process.env, ...quiet, WRANGLER_LOG_PATH: scratchFolder(), NO_COLOR: '1' };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: packageRoot, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/env\.HUNTS \(HuntObject\)[\s\S]*env\.RATE_LIMITER/);
    expect(Number(/gzip: ([\d.]+) KiB/.exec(stdout)![1])).toBeLessThan(3000);
  });
});
