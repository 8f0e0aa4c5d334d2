import { addOverlay, fromTilemap, type Level, type Walker, Walkers } from '@gridquest/phaser';
import Phaser from 'phaser';

const DOOR = { x: 4, y: 5, shut: 10, open: 11 };

export class Town extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON('town', new URL('./town.tmj', import.meta.url).href);
    this.load.image('tiles', new URL('./tiles.png', import.meta.url).href);
    this.load.spritesheet('people', new URL('./people.png', import.meta.url).href, { frameWidth: 16 });
  }

  create(): void {
    const map = this.make.tilemap({ key: 'town' });
    const tiles = map.addTilesetImage('tiles')!;
    for (const { name } of map.layers)
      map.createLayer(name, tiles)!.setScale(2).setCollisionByProperty({ collides: true });
    const level = fromTilemap(map);
    const walkers = new Walkers(this, level);
    const overlay = addOverlay(this, level, walkers.crowd).setVisible(false);

    const hero = this.addPerson(walkers, level, 0, { x: 7, y: 9 }, 6);
    hero.sprite.on('arrived', () => this.game.events.emit('news', 'You are there.'));
    hero.sprite.on('unreachable', () => this.game.events.emit('news', 'There is no way there. Try the door.'));

    // Townsfolk go to and fro over a bridge that is one tile wide.
    for (let person = 0; person < 6; person++) {
      const ends = [1, 18].map((x) => ({ x, y: 6 + (person % 3) }));
      if (person >= 3) ends.reverse();
      const walker = this.addPerson(walkers, level, 1 + (person % 3), ends[0]!, 2 + person / 4);
      const turnRound = () => walker.goTo(ends.reverse()[0]!);
      walker.sprite.on('arrived', turnRound);
      turnRound();
    }

    const useDoor = () => {
      if (walkers.crowd.unitAt(DOOR)) return;
      const wasShut = map.getTileAt(DOOR.x, DOOR.y, true, 'things')!.collides;
      map.putTileAt(wasShut ? DOOR.open : DOOR.shut, DOOR.x, DOOR.y, true, 'things')!.setCollision(!wasShut);
      level.sync();
      this.game.events.emit('news', wasShut ? 'The door is open.' : 'The door is shut.');
    };
    this.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => {
      const { x, y } = level.pixelToCell({ x: worldX, y: worldY });
      if (x === DOOR.x && y === DOOR.y) useDoor();
      else hero.goToPixel(worldX, worldY);
    });

    // The page's buttons and keys.
    this.game.events.on('door', useDoor).on('overlay', (isOn: boolean) => overlay.setVisible(isOn));
    this.game.events.on('nudge', (across: number, down: number) => {
      const cell = { x: hero.unit.x + across, y: hero.unit.y + down };
      if (level.grid.contains(cell)) hero.goTo(cell);
    });
    this.game.events.emit('news', 'Click or tap where you want to go.');
  }

  addPerson(walkers: Walkers, level: Level, look: number, cell: { x: number; y: number }, speed: number): Walker {
    const { x, y } = level.cellToPixel(cell);
    const sprite = this.add.sprite(x, y, 'people', 8 * look).setScale(2);
    ['down', 'up', 'left', 'right'].forEach((key, way) => {
      const start = 8 * look + 2 * way;
      const frames = this.anims.generateFrameNumbers('people', { start, end: start + 1 });
      sprite.anims.create({ key, frames, frameRate: 2 * speed, repeat: -1 });
    });
    sprite.on('step', ({ facing }: Walker) => sprite.play(facing, true)).on('rest', () => sprite.stop());
    return walkers.add(sprite, { speed });
  }
}
