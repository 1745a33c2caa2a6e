/** A chart is laid out as if on a screen with this many pixels to the millimetre. */
export const PIXELS_PER_MM = 4.4;
export const SHARPNESS = 2;

/** Paper is light whatever the theme. */
export const INKS: Record<string, string | undefined> = {
  muted: '#424650',
  line: '#b4b4bb',
  grid: '#dedee3',
  high: '#db0000',
  medium: '#855900',
  low: '#005fc4',
};
