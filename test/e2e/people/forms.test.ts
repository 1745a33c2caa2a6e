import { MESSAGES } from '#domain/platform/messages';
import { button, field, fill } from '../controls';
import { expect, signIn, test } from '../fixtures';

test('a form shows each problem at its field, and keeps what was typed', async ({
  page,
  stack,
  home,
}) => {
  // react-hook-form reads the dot and the apostrophe in a name as steps of a path.
  const name = "Dr. O'Neil's notes";
  await home.maker.call('POST /user/custom-field', {
    body: { name, type: 'SingleLineText', fieldArea: 'UserProfile' },
  });
  const manager = await home.addPerson('SupplierUser');
  await signIn(page, stack, manager, '/admin/add-resident');
  const expectProblemAt = async (label: string, message: string) => {
    await expect(field(page, label)).toBeFocused();
    await expect(field(page, label)).toHaveAccessibleDescription(new RegExp(message));
  };

  await fill(page, { 'First Name *': 'Ada', 'Height (feet)': '12', [name]: 'Sleeps lightly' });
  await button(page, 'Save').click();
  await expectProblemAt('Last Name *', MESSAGES.requiredFields);
  await fill(page, { 'Last Name *': 'Quill', Email: manager.emailAddress });
  await expect(field(page, 'Last Name *')).not.toHaveAttribute('aria-invalid');

  await button(page, 'Save').click();
  await expectProblemAt('Height (feet)', 'at most 9 feet');
  await fill(page, { 'Height (feet)': '5.5' });

  await button(page, 'Save').click();
  await expectProblemAt('Email', MESSAGES.emailTaken);
  await fill(page, { Email: '' });

  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Ada' }).click();
  await expect(field(page, 'Height (feet)')).toHaveValue('5.5');
  await expect(field(page, name)).toHaveValue('Sleeps lightly');
});
