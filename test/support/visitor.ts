import type { Page, Request } from '@playwright/test';

interface Destination {
  address: string;
  title: string;
}

/** Opens the portal's pages as its own links do, without a reload. */
export class Visitor {
  private readonly pending = new Set<Request>();
  private readonly troubles: string[] = [];
  private requests = 0;

  constructor(private readonly page: Page) {
    page.on('request', (request) => {
      this.pending.add(request);
      this.requests++;
    });
    page.on('requestfinished', (request) => this.pending.delete(request));
    page.on('requestfailed', (request) => this.pending.delete(request));
    page.on('response', (response) => {
      if (response.status() >= 400) this.troubles.push(`${response.status()} ${response.url()}`);
    });
  }

  /** Waits for the page and its data. Returns the requests that were refused on the way. */
  async open(address: string, title: string) {
    this.troubles.length = 0;
    const destination = { address, title: `${title} - Nightward` };
    await this.page.evaluate(navigate, destination);
    await this.page.waitForFunction(hasArrived, destination);
    // An answer can lead to more requests, so it goes on until a drawn page asks for nothing more.
    let seen;
    do {
      seen = this.pending.size === 0 ? this.requests : undefined;
      await Promise.all([...this.pending].map((request) => request.response()));
      await this.page.evaluate(twoFrames);
      await this.page.waitForFunction(() => !/^\s*Loading\b/m.test(document.body.innerText));
    } while (seen !== this.requests);
    return [...this.troubles];
  }
}

/** Two screens can have the same title, so the one that is being left is marked. */
function navigate({ address, title }: Destination) {
  const isLeaving = new URL(address, location.href).pathname !== location.pathname;
  if (isLeaving && document.title === title) document.querySelector('title')!.dataset.left = '';
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

function hasArrived({ title }: Destination) {
  return document.querySelector('title:not([data-left])')?.textContent === title;
}

async function twoFrames() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
