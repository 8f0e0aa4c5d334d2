import { HuntElement } from './hunt/hunt-element.ts';
import { MazeElement } from './maze/maze-element.ts';

// A page may load the module twice, from two addresses.
if (!customElements.get('gridquest-maze')) customElements.define('gridquest-maze', MazeElement);
if (!customElements.get('gridquest-hunt')) customElements.define('gridquest-hunt', HuntElement);
