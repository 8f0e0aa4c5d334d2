import type { MiddlewareHandler } from 'hono';
import type { Limits } from '../limits.ts';
import { pastLimit } from './problem.ts';

/** Cloudflare's rate-limit binding. */
export interface RateLimiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** An IPv6 subscriber holds a whole /64, so its addresses count as one. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** The address that Cloudflare gives to every Worker that calls from another zone. */
const ANY_WORKER = '2a06:98c0:3600::103';

/** Cloudflare sets the address, and for a Worker the name of its zone, so a caller can choose neither. */
function callerOf(headers: Headers): string {
  const address = headers.get('cf-connecting-ip') ?? '';
  const zone = address === ANY_WORKER && headers.get('cf-worker');
  return zone ? `zone ${zone}` : networkOf(address);
}

/** Counts each caller's requests, and refuses those past the limit. */
export function rateLimit(limiter: RateLimiter, limits: Limits): MiddlewareHandler {
  return async (c, next) => {
    const { success } = await limiter.limit({ key: callerOf(c.req.raw.headers) });
    if (success) return next();
    throw pastLimit(limits, 'requestsPerMinute', 'Wait a minute, then send the request again.');
  };
}
