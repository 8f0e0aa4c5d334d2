import Phaser from 'phaser';
import { byId } from '../page/dom.ts';
import { Town } from './town.ts';
import source from './town.ts?raw';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const parent = byId('game');
const game = new Phaser.Game({
  scene: Town,
  // So few tiles need no WebGL, and a canvas works on every machine.
  type: Phaser.CANVAS,
  scale: { parent, width: 640, height: 384 },
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  // A tap comes as a click, so a finger that scrolls the page from the game gives no order.
  input: { touch: false, mouse: { preventDefaultWheel: false, preventDefaultDown: false } },
});

byId('source').textContent = source;
const overlay = byId<HTMLInputElement>('overlay');
const pause = byId<HTMLInputElement>('pause');
const applyOverlay = (): void => void game.events.emit('overlay', overlay.checked);
const applyPause = (): void => void game.scene[pause.checked ? 'pause' : 'resume']('default');

game.events.on('news', (text: string) => {
  byId('news').textContent = text;
});
// The browser may have kept the boxes ticked over a reload.
game.events.once('news', () => game.events.once('poststep', () => [applyOverlay(), applyPause()]));
overlay.addEventListener('change', applyOverlay);
pause.addEventListener('change', applyPause);
byId('door').addEventListener('click', () => game.events.emit('door'));
parent.addEventListener('keydown', (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey) return;
  event.preventDefault();
  game.events.emit('nudge', ...arrow);
});
