/** One tab of a browser. It offers only what Firefox's and WebKit's drivers can both do. */
export interface Tab {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A key by its `KeyboardEvent.key`: an arrow, `Enter` or one character. */
  press(key: string): Promise<void>;
  /** A position in the window, in CSS pixels. */
  click(x: number, y: number): Promise<void>;
  /** Ends the browser too. */
  close(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 900 };
