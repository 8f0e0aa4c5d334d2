import type { CheckedRoute } from './check-route.ts';

/** One way to read an output, checked against the maze. */
export interface Reading extends CheckedRoute {
  /** It follows a heading such as "Path:". */
  readonly hasHeading: boolean;
  /** It has pairs with no words between them, or with the same words before each, unlike "from (0, 0) to (0, 1)". */
  readonly isList?: boolean;
  /** The text may well mean something else, so a fault in it is not held against the student. */
  readonly isDoubtful: boolean;
}

/** A pair or two may be only a mention of the ends, and a move or two only words. More steps than this are a route. */
export const MENTION_STEPS = 2;

export const END_LEFT_OUT = 'The route leaves out its end.';
export const SEVERAL_ROUTES = 'The text holds several routes, and the last is graded.';

export function withNote<Route extends CheckedRoute>(route: Route, note: string): Route {
  return { ...route, notes: [...route.notes, note] };
}
