import type { Page } from '@playwright/test';
import { MESSAGES } from '#domain/platform/messages';
import { PASSWORD } from '../../support/stack';
import { button, choose, fill } from '../controls';
import { expect, expectWellFormed, signIn, test } from '../fixtures';

const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function fillAccount(page: Page, firstName: string, emailAddress: string) {
  await fill(page, {
    'First Name *': firstName,
    'Last Name *': 'Example',
    'Email *': emailAddress,
    'Password *': PASSWORD,
    'Confirm Password *': PASSWORD,
  });
}

test('a manufacturer sets up a home, whose admin adds a caregiver and links a resident', async ({
  page,
  stack,
}) => {
  test.slow();
  await signIn(page, stack, stack.file.accounts.manufacturer);
  await page.getByRole('link', { name: 'Create a company' }).click();
  await fill(page, { 'Name *': 'Acacia House', 'Email *': 'office@acacia.example' });
  await button(page, 'Save').click();
  await expect(page.getByLabel('Street Address 1')).toBeFocused();
  await expect(page.getByLabel('City')).toHaveAccessibleDescription(
    new RegExp(MESSAGES.requiredFields),
  );
  await expectWellFormed(page);
  await fill(page, {
    'Street Address 1 *': '1 Example Road',
    'City *': 'Perth',
    'State *': 'WA',
    'Zipcode *': '6000',
    'Primary Phone *': '0491 570 006',
  });
  await choose(page, 'Country \\*', 'Australia');
  await button(page, 'Save').click();
  await expect(row(page, 'Acacia House')).toContainText('Perth, WA, AU, 6000, +61491570006');

  await page.goto(`${stack.url}/admin/add-user`);
  const admin = { emailAddress: 'alba@acacia.example', password: PASSWORD };
  await fillAccount(page, 'Alba', admin.emailAddress);
  await choose(page, 'Role', 'Admin');
  await choose(page, 'Company', 'Acacia House');
  await choose(page, 'T&C accepted', 'Yes');
  await choose(page, 'Change Password', 'No');
  await button(page, 'Save').click();
  await expect(row(page, admin.emailAddress)).toContainText('Admin');
  await button(page, 'Profile menu').click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await page.waitForURL(/\/auth\/login/);

  const api = await stack.signIn(admin);
  const [{ supplierId }] = (await api.call('GET /user/supplier')).content;
  const roles = [{ role: 'Patient', supplier: { supplierId } }];
  await api.call('POST /user/user', { body: { firstName: 'Rosa', lastName: 'Example', roles } });

  await signIn(page, stack, admin, '/admin/user');
  await button(page, 'Create User').click();
  await fillAccount(page, 'Cleo', admin.emailAddress);
  await choose(page, 'Role', 'Caregiver');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Email *')).toHaveAccessibleDescription(
    new RegExp(MESSAGES.emailTaken),
  );
  await expectWellFormed(page);
  await fill(page, { 'Email *': 'cleo@acacia.example' });
  await button(page, 'Save').click();
  await expect(row(page, 'Rosa')).toBeVisible();
  await expect(button(page, 'Delete Alba Example')).toBeHidden();
  await choose(page, 'Role All', 'Caregiver & Guest');
  await button(page, 'Apply').click();
  await expect(page.locator('tbody tr')).toHaveText([/cleo@acacia.example/]);

  await page.goto(`${stack.url}/admin/map-resident`);
  const box = page.getByRole('checkbox', { name: 'Cleo Example and Rosa Example' });
  await button(page, 'Edit').click();
  await box.click();
  await expect(page.getByText(MESSAGES.updated).first()).toBeVisible();
  await page.reload();
  await expect(box).toBeChecked();
  await button(page, 'Guest').click();
  await expect(page.getByText(MESSAGES.noGuests)).toBeVisible();
});

test('a manufacturer defines a field, and uses it on a colleague', async ({ page, stack }) => {
  await signIn(page, stack, stack.file.accounts.manufacturer, '/admin/custom-fields');
  await button(page, 'Create Field').click();
  await fill(page, { 'Name *': 'Shift' });
  await choose(page, 'Type', 'One choice');
  await fill(page, { 'Options *': 'Day, Night' });
  await button(page, 'Save').click();
  await expect(row(page, 'Shift')).toContainText('One choice');

  await page.goto(`${stack.url}/admin/add-manufacturer`);
  await fillAccount(page, 'Milo', 'milo@maker.example');
  await button(page, 'Save').click();
  await button(page, 'Edit Milo Example').click();
  await choose(page, 'Shift', 'Night');
  await button(page, 'Save').click();
  await button(page, 'Edit Milo Example').click();
  await expect(page.getByRole('button', { name: 'Shift Night' })).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Delete Milo Example').click();
  await button(page, MESSAGES.confirmDelete).click();
  await expect(row(page, 'Milo')).toBeHidden();
});

test("a resident's profile is locked but for their consent", async ({ page, stack, home }) => {
  const resident = await home.addPerson('Patient');
  await signIn(page, stack, resident, `/admin/edit-user/${resident.userId}`);
  await expect(page.getByLabel('First Name')).not.toBeEditable();
  await expect(button(page, 'Save')).toBeHidden();
  await expect(page.getByText('Enable Alerts')).toBeHidden();
  await choose(page, 'Privacy Policy Accepted', 'No');
  await expect(page.getByText(MESSAGES.updated).first()).toBeVisible();
});
