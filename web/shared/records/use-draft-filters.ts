import { useState } from 'react';
import type { Binding } from '../fields/field-props';
import type { ListQuery } from '../parts/use-list-query';

interface DraftFilters {
  field(name: string, fallback?: string): Binding;
  apply(): void;
}

/** Filters that wait for Apply. What was typed is dropped when the address changes, as on Back. */
export function useDraftFilters({ filters, setFilters }: ListQuery): DraftFilters {
  const [draft, setDraft] = useState({ over: filters, values: filters });
  const values = draft.over === filters ? draft.values : filters;
  return {
    field: (name, fallback = '') => ({
      value: values[name] ?? fallback,
      onChange: (value) => setDraft({ over: filters, values: { ...values, [name]: value } }),
    }),
    apply: () => setFilters(values),
  };
}
