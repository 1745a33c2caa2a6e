import type * as z from 'zod';

/** Where a schema has no message of its own, the default one says which field it means. */
export const namedDefault: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || 'The request';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? `${field} is required`
        : `${field} must be of type ${issue.expected}`;
    case 'invalid_value':
      return `${field} must be one of: ${issue.values.join(', ')}`;
    case 'too_big':
      return `${field} is past its limit of ${issue.maximum}`;
    case 'too_small':
      return `${field} is below its minimum of ${issue.minimum}`;
    default:
      return `${field} is not valid`;
  }
};
