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

/** Counts requests by the address that Cloudflare saw, which a caller cannot set there. */
export function rateLimit(limiter: RateLimiter, limits: Limits): MiddlewareHandler {
  return async (c, next) => {
    const { success } = await limiter.limit({ key: networkOf(c.req.header('cf-connecting-ip') ?? '') });
    if (success) return next();
    c.header('Retry-After', '60');
    throw pastLimit(limits, 'requestsPerMinute', 'Wait a minute, then send the request again.');
  };
}
