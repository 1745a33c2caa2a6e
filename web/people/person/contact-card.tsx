import { getCountries } from 'libphonenumber-js';
import type { ReactNode } from 'react';
import type { ContactInfo } from '#domain/people/contact';
import { folded, sortedBy } from '#domain/platform/search';
import type { Binding, FieldProps } from '../../shared/fields/field-props';
import { PhoneField } from '../../shared/fields/phone-field';
import { SelectField } from '../../shared/fields/select-field';
import { TextField } from '../../shared/fields/text-field';
import { Card } from '../../shared/records/form-page';

const countryNames = new Intl.DisplayNames('en', { type: 'region' });
const COUNTRIES = sortedBy(
  getCountries().map((value) => ({ value, label: countryNames.of(value) ?? value })),
  ({ label }) => folded(label),
);

type ContactName = `contactInfo.${keyof ContactInfo}`;

interface Props {
  form: { field(name: ContactName): Binding };
  required?: readonly ContactName[];
  isLocked?: boolean;
}

export function ContactCard({ form, required = [], isLocked }: Props): ReactNode {
  const field = (part: keyof ContactInfo): Omit<FieldProps, 'label'> => {
    const name: ContactName = `contactInfo.${part}`;
    return { ...form.field(name), isRequired: required.includes(name), isLocked };
  };
  return (
    <Card title="Contact Information">
      <TextField label="Street Address 1" {...field('streetAddress1')} />
      <TextField label="Street Address 2" {...field('streetAddress2')} />
      <TextField label="City" {...field('city')} />
      <TextField label="State" {...field('state')} />
      <SelectField label="Country" choices={COUNTRIES} {...field('country')} />
      <TextField label="Zipcode" {...field('zipcode')} />
      <PhoneField label="Primary Phone" {...field('primaryPhone')} />
      <PhoneField label="Secondary Phone" {...field('secondaryPhone')} />
    </Card>
  );
}
