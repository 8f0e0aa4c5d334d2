// What `#board-file` is where there are no files. Under the `node` condition it is board-file.node.ts.
import { GridquestError, show } from '../base/error.ts';

export function readBoardFile(name: string): Uint8Array {
  const message = `This runtime has no files to read ${show(name)} from. Use GameBoard.fromText(text).`;
  throw new GridquestError('unreadable-file', message);
}
