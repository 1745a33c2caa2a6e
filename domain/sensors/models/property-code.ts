import { isRecordKey } from './record-keys';

const MAX_CODE_LENGTH = 64;

/** `Room temperature` gives `RoomTemperature`. */
export function codeFrom(name: string): string {
  const words =
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return joined.replace(/^\d+/, '').slice(0, MAX_CODE_LENGTH);
}

/** Why a property cannot have this code, if it cannot. */
export function codeProblem(code: string): string | undefined {
  if (!/^[a-z]\w*$/i.test(code))
    return 'A property code is a letter, followed by letters, digits or underscores.';
  // Values are kept by code in plain objects, which already answer to names such as `constructor`.
  return isRecordKey(code) || code in Object.prototype ? `${code} is reserved.` : undefined;
}
