import { HOUR, MINUTE } from '#domain/platform/time/units';
import { Home, seconds } from '../../support/world';
import { expect, signIn, test } from '../fixtures';

test("live data goes on past the socket's two-hour limit", async ({ page, ownStack: stack }) => {
  const home = await Home.create(stack);
  const [nurse, bed] = await Promise.all([home.addPerson('PracticeUser'), home.addBed()]);
  const opened = page.waitForEvent('websocket');
  await signIn(page, stack, nurse);
  const first = await opened;
  const heart = page.getByRole('article').locator('[data-vital=Hr]');
  await bed.send(seconds(stack.now(), 1, { Hr: 61 }));
  await expect(heart).toContainText('61');

  const closed = first.waitForEvent('close');
  const reopened = page.waitForEvent('websocket').then(async (socket) => {
    await socket.waitForEvent('framereceived');
    return {
      pushed: socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"Hr":83')),
    };
  });
  await stack.advance(2 * HOUR + MINUTE);
  await closed;
  const { pushed } = await reopened;

  await bed.send(seconds(stack.now(), 1, { Hr: 83 }));
  await pushed;
  await expect(heart).toContainText('83');
  await expect(page.getByText('Connection lost')).toBeHidden();
});
