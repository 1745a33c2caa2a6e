import { useState } from 'react';
import { MESSAGES } from '#domain/messages';
import type { Problems } from '#domain/people/administration';
import type { ApiError } from '../api/transport';
import { toast } from '../toasts/toast';

/** What is typed, under the names that the server gives its errors: `contactInfo.city`. */
export type Values = Record<string, string | undefined>;

/** Spread this onto a field. */
export interface Binding {
  value: string;
  error?: string;
  onChange(value: string): void;
}

export interface FieldProps extends Binding {
  label: string;
  description?: string;
  isRequired?: boolean;
  isLocked?: boolean;
}

export interface Form {
  initial: Values;
  values: Values;
  field(name: string): Binding;
  /** Shows each problem at its field and the first as a toast. Answers whether there were none. */
  check(problems: Problems): boolean;
  /** Shows what the server refused at its fields. */
  showRefusal(error: ApiError): void;
}

export function useForm(start: Values): Form {
  const [initial] = useState(start);
  const [values, setValues] = useState(start);
  const [errors, setErrors] = useState<Values>({});

  function show(problems: Values): void {
    setErrors(problems);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('form [aria-invalid="true"]')?.focus(),
    );
  }

  return {
    initial,
    values,
    field: (name) => ({
      value: values[name] ?? '',
      error: errors[name],
      onChange(value) {
        setValues((current) => ({ ...current, [name]: value }));
        setErrors((current) => ({ ...current, [name]: undefined }));
      },
    }),
    check(problems) {
      show(problems);
      const messages = Object.values(problems);
      const first = messages.find((text) => text === MESSAGES.requiredFields) ?? messages[0];
      if (first) toast.error(first);
      return !first;
    },
    showRefusal: (error) => show(error.fields),
  };
}

export function labelOf({ label, isRequired }: Pick<FieldProps, 'label' | 'isRequired'>): string {
  return isRequired ? `${label} *` : label;
}

/** A problem for each of these fields that is empty. */
export function missing(values: Values, names: string[]): Problems {
  const empty = names.filter((name) => !values[name]?.trim());
  return Object.fromEntries(empty.map((name) => [name, MESSAGES.requiredFields]));
}

/** `{city}` as `{'contactInfo.city'}`. */
export function nested(group: string, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`${group}.${name}`, value]),
  );
}

/** The inverse of `nested`. */
export function groupOf(group: string, values: Values): Record<string, string> {
  const members = Object.entries(values).filter(([name]) => name.startsWith(`${group}.`));
  return Object.fromEntries(
    members.map(([name, value = '']) => [name.slice(group.length + 1), value]),
  );
}
