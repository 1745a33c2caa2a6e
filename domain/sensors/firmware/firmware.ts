export const MAX_FIRMWARE_BYTES = 256 * 1024 * 1024;
export const FIRMWARE_SIZE_RULE = 'A firmware file must not be empty or larger than 256 MB.';

/** An image for one device model. It is recorded only once its file has been verified. */
export interface Firmware {
  firmwareId: string;
  tenantId: string;
  deviceId: string;
  name: string;
  description: string;
  /** What a sensor reports as its version once it runs this. */
  displayVersion: string;
  fileName: string;
  /** SHA-256, in lower-case hex. */
  fileHash: string;
  fileSize: number;
  createdAt: number;
  version: number;
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** Oldest first: 1.9.0, 1.10.0-rc.1, 1.10.0. A leading "v" is ignored. */
export function compareVersions(a: string, b: string): number {
  const [releaseA = '', ...previewA] = a.replace(/^v/i, '').split('-');
  const [releaseB = '', ...previewB] = b.replace(/^v/i, '').split('-');
  return (
    naturally(releaseA, releaseB) ||
    Number(previewA.length === 0) - Number(previewB.length === 0) ||
    naturally(previewA.join('-'), previewB.join('-'))
  );
}
