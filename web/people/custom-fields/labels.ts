import type { CustomField, FieldArea } from '#domain/people/custom-fields';

export const AREA_LABELS: Record<FieldArea, string> = {
  UserProfile: 'People',
  Supplier: 'Companies',
  Practice: 'Practices',
};

export const TYPE_LABELS: Record<CustomField['type'], string> = {
  SingleLineText: 'One line of text',
  MultiLineText: 'Several lines of text',
  SingleSelect: 'One choice',
  MultiSelect: 'Several choices',
  DateTime: 'Date and time',
  TimeZone: 'Time zone',
};
