import type { Page } from '@playwright/test';

/** Returns the pitches that the page has sounded so far. */
export async function listen(page: Page) {
  const pitches: number[] = [];
  await page.exposeFunction('hear', (pitch: number) => pitches.push(pitch));
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      Reflect.get(window, 'hear')(this.frequency.value);
      start.call(this, when);
    };
  });
  return pitches;
}

export const HIGH_PITCH = 988;
export const MEDIUM_PITCH = 659;
export const LOST_PITCH = 392;

/** From the next page load. A driven browser counts the test's own calls as a person's touch. */
export function blockSoundUntilClick(page: Page) {
  return page.addInitScript(() => {
    let isTouched = false;
    document.addEventListener('click', () => (isTouched = true), { capture: true });
    const real = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state')!;
    Object.defineProperty(BaseAudioContext.prototype, 'state', {
      get() {
        return isTouched ? real.get!.call(this) : 'suspended';
      },
    });
  });
}
