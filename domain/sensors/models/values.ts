import { XMLValidator } from 'fast-xml-parser';
import * as z from 'zod';
import { parseJson } from '../../platform/json';
import { MAX_FILE_BYTES, type DataType, type Property } from './device-model';
import { DataProblem, type Value, type Values } from './record';

const MAX_TEXT_LENGTH = 4000;
const MAX_XML_LENGTH = 16_000;
const MAX_NUMBERS = 5000;
const MAX_JSON_DEPTH = 20;
const MAX_RECORD_BYTES = 128 * 1024;
const ABSOLUTE_ZERO = -273.15;

/** Forms send lists, places and JSON as text. */
const orText = (read: (text: string) => unknown, schema: z.ZodType<Value>): z.ZodType<Value> =>
  z.preprocess((sent) => (typeof sent === 'string' ? read(sent) : sent), schema);

const numbersIn = (text: string): number[] =>
  text
    .replace(/^\s*\[(.*)\]\s*$/s, '$1')
    .split(',')
    .map((part) => (part.trim() ? Number(part) : NaN));

function placeIn(text: string): unknown {
  const [latitude, longitude, ...rest] = numbersIn(text);
  return rest.length === 0 && { latitude, longitude };
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

const bytesIn = (base64: string): number => Math.floor((base64.replace(/=/g, '').length * 3) / 4);

/** What each type asks of a value beyond `readValue`, which settles numbers, times and booleans. */
const RULES: Partial<Record<DataType, [expected: string, schema: z.ZodType<Value>]>> = {
  Text: [`text of at most ${MAX_TEXT_LENGTH} characters`, z.string().max(MAX_TEXT_LENGTH)],
  Temperature: [`degrees Celsius, from ${ABSOLUTE_ZERO} up`, z.number().min(ABSOLUTE_ZERO)],
  NumberArray: [
    `a list of at most ${MAX_NUMBERS} numbers`,
    orText(numbersIn, z.array(z.number()).max(MAX_NUMBERS)),
  ],
  GeoCoordinates: [
    'a latitude from -90 to 90 and a longitude from -180 to 180',
    orText(
      placeIn,
      z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
    ),
  ],
  Json: [
    `a JSON object or list, at most ${MAX_JSON_DEPTH} levels deep`,
    orText(
      parseJson,
      z.custom<object>(
        (value) => typeof value === 'object' && value !== null && isShallow(value, MAX_JSON_DEPTH),
      ),
    ),
  ],
  Xml: [
    `well-formed XML of at most ${MAX_XML_LENGTH} characters, without a DOCTYPE`,
    z
      .string()
      .max(MAX_XML_LENGTH, { abort: true })
      .refine((text) => !/<!DOCTYPE/i.test(text) && XMLValidator.validate(text) === true),
  ],
  File: [
    `a file of at most ${MAX_FILE_BYTES / 1024} KB, as a name and base64 content`,
    z.object({
      name: z.string().min(1).max(255),
      content: z.base64().refine((content) => bytesIn(content) <= MAX_FILE_BYTES),
    }),
  ],
};

/** A value that `readValue` gave, as it is stored, if it suits its property. */
export function checkValue(
  { propertyCode, dataType, additionalData }: Property,
  value: Value,
): Value {
  const rule: (typeof RULES)[DataType] =
    dataType === 'Enumeration'
      ? [`one of: ${additionalData.join(', ')}`, z.enum(additionalData)]
      : RULES[dataType];
  if (!rule) return value;
  const [expected, schema] = rule;
  const { data } = schema.safeParse(value);
  if (data === undefined)
    throw new DataProblem(`${propertyCode} must be ${expected}.`, propertyCode);
  return data;
}

/** The values of a set's record after a change. A code sent without a value is cleared. */
export function changedValues(properties: Property[], before: Values, sent: Values): Values {
  const values = { ...before };
  for (const [code, value] of Object.entries(sent)) {
    const property = properties.find(({ propertyCode }) => propertyCode === code);
    if (!property) throw new DataProblem(`${code} is not in this property set.`, code);
    values[code] = value === undefined ? undefined : checkValue(property, value);
  }
  for (const { propertyCode, required } of properties) {
    const value = values[propertyCode] ?? '';
    if (required && typeof value === 'string' && !value.trim())
      throw new DataProblem(`${propertyCode} is required.`, propertyCode);
  }
  if (Object.values(values).every((value) => value === undefined))
    throw new DataProblem('A record needs at least one value.', 'data');
  return values;
}

/**
 * JSON text, since DynamoDB refuses some numbers and depths. It is keyed by property id, so a value
 * follows a change of code and never turns up under a later property of the same code.
 */
export function packValues(properties: Property[], values: Values): string {
  const text = JSON.stringify(
    Object.fromEntries(
      properties.map((each) => [each.devicePropertyId, values[each.propertyCode]]),
    ),
  );
  if (new TextEncoder().encode(text).length > MAX_RECORD_BYTES)
    throw new DataProblem(`A record may hold at most ${MAX_RECORD_BYTES / 1024} KB.`, 'data');
  return text;
}

export function unpackValues(properties: Property[], text: string): Values {
  const byId = JSON.parse(text) as Values;
  return Object.fromEntries(
    properties.map((each) => [each.propertyCode, byId[each.devicePropertyId]]),
  );
}
