import { GAMES } from '../page/puzzle.ts';
import { allSaves, readSave } from './saves.ts';

const NAMES = { maze: 'maze', hunt: 'cave' } as const;
const UNSAVED =
  'This browser is not saving your progress, as its storage is full or turned off. A reload loses the latest moves.';

/** What the player should know about the saves of a day, and about storage itself. */
export function troublesOn(date: string): string[] {
  const troubles = GAMES.flatMap((game) => {
    const name = NAMES[game];
    switch (readSave({ game, date }).trouble) {
      case 'damaged':
        return `Your saved ${name} could not be read, so it starts afresh. Nothing else was touched.`;
      case 'partly damaged':
        return `Your practice game in the ${name} could not be read, so it starts afresh. Your first result stands.`;
      case 'newer':
        return `A newer Gridquest saved your ${name}. That save is left alone, and this game is not kept. Try reloading.`;
      default:
        return [];
    }
  });
  return allSaves().some(({ trouble }) => trouble === 'unsaved') ? [...troubles, UNSAVED] : troubles;
}
