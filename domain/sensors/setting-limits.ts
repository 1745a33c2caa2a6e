/** How far back a sparkline reaches. */
export const TREND_MINUTES = 30;

export const MAX_PAUSE_MINUTES = 12 * 60;

/** How many residents a socket can name. Beyond that it watches everyone in its scope. */
export const MAX_WATCHED_RESIDENTS = 500;

/** The lowest and highest that can be set, on the board and in Sensor Control alike. */
export const APNEA_LIMIT_BOUNDS = [0, 60] as const;
export const BED_EXIT_MINUTES_BOUNDS = [1, 720] as const;
export const RAISED_BREATH_BOUNDS = [15, 60] as const;
