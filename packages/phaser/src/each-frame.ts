import type Phaser from 'phaser';

/**
 * Calls `update` at each of a scene's `event`s, and `release` once when the scene ends. A scene keeps its listeners
 * when it restarts, so they must be taken off. Gives a function that ends it sooner.
 */
export function eachFrame(
  { sys: { events } }: Phaser.Scene,
  event: 'update' | 'postupdate',
  update: (time: number, delta: number) => void,
  release?: () => void,
): () => void {
  const end = (): void => {
    events.off(event, update).off('shutdown', end).off('destroy', end);
    release?.();
  };
  events.on(event, update).on('shutdown', end).on('destroy', end);
  return end;
}
