import type { CustomData } from '../people/custom-fields';

/** Each watched vital with the codes of its limits and the range in which they may be set. */
export const LIMITED_VITALS = {
  Hr: { min: 'AlertMinhr', max: 'AlertMaxhr', lowest: 30, highest: 150 },
  Rr: { min: 'AlertMinrr', max: 'AlertMaxrr', lowest: 8, highest: 60 },
  Stress: { min: 'AlertMinst', max: 'AlertMaxst', lowest: 0, highest: 10 },
  Motion: { min: 'AlertMinmt', max: 'AlertMaxmt', lowest: 0, highest: 10 },
} as const;

export type Vital = keyof typeof LIMITED_VITALS;
export type ThresholdCode = (typeof LIMITED_VITALS)[Vital]['min' | 'max'];

/** An absent heart or breath limit falls back to the high-priority band. Any other is not watched. */
export type Thresholds = Partial<Record<ThresholdCode, number>>;

export const VITALS = Object.keys(LIMITED_VITALS) as Vital[];
export const THRESHOLD_CODES = Object.values(LIMITED_VITALS).flatMap(({ min, max }) => [min, max]);

export const DEFAULT_THRESHOLDS: Thresholds = {
  AlertMinhr: 45,
  AlertMaxhr: 100,
  AlertMinrr: 9,
  AlertMaxrr: 30,
  AlertMaxst: 5,
  AlertMaxmt: 5,
};

/** The default limits among a company's custom fields. They may be invalid: check them. */
export function companyThresholds(customData: CustomData): Thresholds {
  const set = THRESHOLD_CODES.filter((code) => customData[code]?.trim());
  return Object.fromEntries(set.map((code) => [code, Number(customData[code])]));
}
