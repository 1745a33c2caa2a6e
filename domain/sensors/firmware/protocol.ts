import * as z from 'zod';

const offerId = z.string().regex(/^[\w-]{1,64}\.\d{1,9}$/);
const text = (longest: number): z.ZodType<string> =>
  z
    .string()
    .min(1)
    .max(longest)
    .transform((value) => value.toWellFormed());

/** What a sensor publishes on its `/firmware` topic. */
export const firmwareMessage = z.discriminatedUnion('status', [
  z.object({ offerId, status: z.literal('ready') }),
  z.object({ offerId, status: z.literal('downloading'), percent: z.int().min(0).max(100) }),
  z.object({ offerId, status: z.literal('installed'), version: text(64) }),
  z.object({ offerId, status: z.literal('failed'), reason: text(200) }),
]);

export type FirmwareMessage = z.output<typeof firmwareMessage>;

/** What a sensor finds under `firmware` in its shadow. It holds no link, which would go stale. */
export interface ShadowFirmware {
  offerId: string;
}

/** The answer to a sensor that is ready. */
export interface FirmwareLink {
  offerId: string;
  version: string;
  url: string;
  size: number;
  sha256: string;
}
