import { DETAILS, type Detail, type PersonalDetails } from '../../people/personal-details';
import type { DateOrder } from '../../platform/files/dates';
import { readBirthDate } from './birth-date';

/** What a cell's meaning may depend on. */
export interface CellContext {
  dateOrder?: DateOrder;
  now: number;
}

export interface DetailColumn<Value> {
  /** The headings that mean it, as `headerKey` spells them. */
  headings: RegExp;
  /** For the ways in which people write it. Without this, a cell is read as the API would read it. */
  parse?(text: string, refuse: (why: string) => undefined, context: CellContext): Value | undefined;
}

/** How each of a resident's details is imported, or null if it is not. */
export const DETAIL_COLUMNS = {
  dateOfBirth: {
    headings: /^(dateofbirth|dob|birthdate|birthday|born)$/,
    parse(text, refuse, { dateOrder, now }) {
      const result = readBirthDate(text, dateOrder, now);
      return 'date' in result ? result.date : refuse(result.problem);
    },
  },
  gender: {
    headings: /^(gender|sex)$/,
    parse(text, refuse) {
      if (/^(f|female|woman)\.?$/i.test(text)) return 'Female';
      if (/^(m|male|man)\.?$/i.test(text)) return 'Male';
      if (/^(o|x|other|non-?binary)$/i.test(text)) return 'Other';
      return refuse('is not Female, Male or Other');
    },
  },
  height: null,
  weight: null,
  patientId: { headings: /^((resident|patient)(id|number|no|ref|reference)|mrn|recordnumber)$/ },
} satisfies { [D in Detail]: DetailColumn<PersonalDetails[D]> | null };

export type ImportedDetail = {
  [D in Detail]: (typeof DETAIL_COLUMNS)[D] extends null ? never : D;
}[Detail];

const IMPORTED = DETAILS.filter((detail): detail is ImportedDetail => !!DETAIL_COLUMNS[detail]);

/** Something for each detail that has a column. */
export function mapImportedDetails<T>(
  make: (detail: ImportedDetail) => T,
): Record<ImportedDetail, T> {
  const made = IMPORTED.map((detail) => [detail, make(detail)]);
  return Object.fromEntries(made) as Record<ImportedDetail, T>;
}
