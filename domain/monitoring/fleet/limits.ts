export const MAX_SENSOR_ROWS = 2000;
export const MAX_SENSOR_FILE_BYTES = 1024 * 1024;
export const MAX_FLEET_LISTED = 20_000;
export const MAX_ISSUED_AT_ONCE = 500;
