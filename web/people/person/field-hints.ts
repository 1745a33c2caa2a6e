const UNUSED = 'For your own programs.';

/** The built-in fields have the API's names, which do not all explain themselves. */
export const FIELD_HINTS: Record<string, string | undefined> = {
  TimeZone: "For the times that they read, and a resident's new sensors.",
  DayLight_Savings: 'No keeps standard time all year.',
  Plot_range_default: UNUSED,
  'Enable Alerts': `${UNUSED} A bed's alerts are in Sensor Control.`,
  'Enable USER Alerts': UNUSED,
  'Enable Reports': "Emailed for a resident's new sensors.",
  'Guest Account': 'Follows the role.',
  'Change Password': 'Yes makes an admin choose a new one.',
  APP_view: UNUSED,
  Alexa_name: UNUSED,

  enableAlert: UNUSED,
  AlertMinhr: 'Lowest heart rate, per minute.',
  AlertMaxhr: 'Highest heart rate, per minute.',
  AlertMinrr: 'Lowest breath rate, per minute.',
  AlertMaxrr: 'Highest breath rate, per minute.',
  AlertMaxst: 'Highest stress.',
  AlertMaxmt: 'Highest motion.',
  BpfSelect: "The sensor's band filter.",
  GainSelect: "The sensor's gain: low, medium or high.",
};
