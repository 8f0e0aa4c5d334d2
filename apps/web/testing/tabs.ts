// Opening a tab takes longer than most tests, so one that a test has only browsed in is lent to the next.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

/** What a test may use and leave nothing behind, given that the next page has an origin of its own. */
const TRACELESS =
  /^(then|locator|getBy\w+|evaluate|waitFor\w+|keyboard|mouse|touchscreen|add(Style|Script)Tag|url|viewportSize)$/;

interface Tab {
  readonly page: Page;
  readonly options: string;
  isClean: boolean;
}

export class Tabs {
  readonly #browser: Browser;
  readonly #prepare: (page: Page) => Promise<unknown>;
  readonly #spare: Tab[] = [];
  readonly #lent: Tab[] = [];

  constructor(browser: Browser, prepare: (page: Page) => Promise<unknown>) {
    this.#browser = browser;
    this.#prepare = prepare;
  }

  async open(url: string, options: BrowserContextOptions): Promise<Page> {
    const at = this.#spare.findIndex((each) => each.options === JSON.stringify(options));
    const tab = at < 0 ? await this.#create(options) : this.#spare.splice(at, 1)[0];
    this.#lent.push(tab);
    await tab.page.goto(url);
    return new Proxy(tab.page, {
      get(page, name) {
        tab.isClean &&= TRACELESS.test(String(name));
        return typeof page[name] === 'function' ? page[name].bind(page) : page[name];
      },
    });
  }

  /** Ends a test. One that failed may have left a key or a button down, so its tabs are closed. */
  async takeBack(hasPassed: boolean): Promise<void> {
    for (const tab of this.#lent.splice(0)) {
      if (hasPassed && tab.isClean) {
        await tab.page.mouse.move(0, 0);
        this.#spare.push(tab);
      } else await tab.page.context().close();
    }
  }

  async #create(options: BrowserContextOptions): Promise<Tab> {
    const page = await (await this.#browser.newContext(options)).newPage();
    await this.#prepare(page);
    return { page, options: JSON.stringify(options), isClean: true };
  }
}
