// Hands files to a page as a person does: by the file picker, or by dropping them.
import type { Locator, Page } from 'playwright-core';
import { click } from '../../testing/pages.ts';

interface MadeFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function file(name: string, content: string | Uint8Array): MadeFile {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
}

export async function pick(page: Page, button: string, files: string | MadeFile | MadeFile[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, button)]);
  await chooser.setFiles(files);
}

export function drop(target: Locator, ...files: MadeFile[]): Promise<void> {
  const contents = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
  return target.evaluate((element, all) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }));
  }, contents);
}
