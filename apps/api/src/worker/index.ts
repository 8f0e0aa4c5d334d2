import { env } from 'cloudflare:workers';
import { assembleApp } from '../app.ts';
import { limitsFromEnvironment } from '../limits.ts';
import { huntEndpoints } from '../routes/hunts.ts';
import { statelessEndpoints } from '../routes/stateless.ts';
import type { HuntObject } from './hunt-object.ts';
import { durableHunts } from './hunt-store.ts';

/** As wrangler.json binds them. */
interface Bindings {
  readonly HUNTS: DurableObjectNamespace<HuntObject>;
  readonly RATE_LIMITER: RateLimit;
}

const { HUNTS, RATE_LIMITER } = env as Bindings;

export { HuntObject } from './hunt-object.ts';

export default assembleApp({
  endpoints: [...statelessEndpoints, ...huntEndpoints(durableHunts(HUNTS))],
  limits: limitsFromEnvironment(env),
  limiter: RATE_LIMITER,
});
