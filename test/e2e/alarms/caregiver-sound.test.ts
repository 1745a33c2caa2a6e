import { SECOND } from '#domain/platform/time/units';
import { seconds } from '../../support/world';
import { button } from '../controls';
import { expect, signIn, test } from '../fixtures';
import { HIGH_PITCH, blockSoundUntilClick, listen } from '../sound';

test('caregivers land on the board, and others on the dashboard', async ({ page, stack, home }) => {
  const { start_url } = await (await page.request.get(`${stack.url}/manifest.json`)).json();
  const landings = [
    ['PracticeUser', '/admin/ward'],
    ['PracticeAdmin', '/admin/ward'],
    ['SupplierAdmin', '/admin/dashboard'],
  ] as const;
  for (const [role, path] of landings) {
    await signIn(page, stack, await home.addPerson(role), '/');
    await expect(page).toHaveURL(stack.url + path);
    await page.goto(stack.url + start_url);
    await expect(page).toHaveURL(stack.url + path);
    await button(page, 'Profile menu').click();
    await page.getByRole('menuitem', { name: 'Log out' }).click();
    await page.waitForURL(/\/auth\/login/);
  }
});

test('a caregiver hears alarms without opening the board, but no low one', async ({
  page,
  stack,
  home,
}) => {
  const bed = await home.addBed();
  const pitches = await listen(page);
  await signIn(page, stack, await home.addPerson('PracticeUser'), '/admin/handover');
  await page.getByRole('button', { name: /alarms sound here too/ }).click();
  await expect(page.getByRole('menuitem')).toHaveText([/Back to the ward board/]);
  await page.keyboard.press('Escape');

  const start = stack.now() - 40 * SECOND;
  await bed.send(seconds(start, 20, { Stress: 9 }));
  await expect(page.getByRole('link', { name: '1 open alarm, low priority' })).toBeVisible();
  await bed.send(seconds(start + 20 * SECOND, 20, { Hr: 140 }));
  await expect.poll(() => pitches).toContain(HIGH_PITCH);
  expect(new Set(pitches)).toEqual(new Set([HIGH_PITCH]));

  await blockSoundUntilClick(page);
  for (const path of ['/admin/alert-logs', '/privacy']) {
    await page.goto(stack.url + path);
    await expect(page.getByText('Sound is off')).toBeVisible();
    pitches.length = 0;
    await button(page, 'Turn sound on').click();
    await expect(page.getByText('Sound is off')).toBeHidden();
    await expect.poll(() => pitches).toContain(HIGH_PITCH);
  }
});
