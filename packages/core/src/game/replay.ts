import { GridquestError, show } from '../base/error.ts';

/** A game's whole rule: the state after a move. It throws a `GridquestError` for a move that is not allowed. */
export type Play<State, Move> = (state: State, move: Move) => State;

/** The state after every move in turn. A refused move's error keeps its code and says which move it was. */
export function replay<State, Move>(start: State, moves: Iterable<Move>, play: Play<State, Move>): State {
  if (typeof moves?.[Symbol.iterator] !== 'function') {
    throw new GridquestError('invalid-argument', `Moves must come as a list, not ${show(moves)}.`);
  }
  let state = start;
  let number = 0;
  for (const move of moves) {
    number++;
    try {
      state = play(state, move);
    } catch (error) {
      throw error instanceof GridquestError
        ? new GridquestError(error.code, `Move ${number}: ${error.message}`)
        : error;
    }
  }
  return state;
}

/** The state before the last of `moves`, or the start if there are none. */
export function undo<State, Move>(start: State, moves: Iterable<Move>, play: Play<State, Move>): State {
  return replay(start, [...moves].slice(0, -1), play);
}
