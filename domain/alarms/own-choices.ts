import type { Role } from '../people/access/roles';
import type { Assignment, OwnChoices } from '../sensors/assignment';
import type { CareSettings } from '../sensors/care-settings';
import { THRESHOLD_CODES, VITALS, type Thresholds } from '../sensors/thresholds';
import { SIDES, limitCode } from './bands';
import type { RuleType } from './types';

type Chosen = Pick<Assignment, 'settings' | 'ownChoices'>;

/** The settings as the resident sees them: staff's, with their own choices laid over. */
export function residentSettings({ settings, ownChoices }: Chosen): CareSettings {
  if (!ownChoices) return settings;
  const limits = Object.entries({ ...settings.thresholds, ...ownChoices.thresholds });
  return {
    ...settings,
    enableAlerts: settings.enableAlerts && ownChoices.enableAlerts !== false,
    thresholds: Object.fromEntries(limits.filter(([, limit]) => limit !== null)) as Thresholds,
  };
}

export function settingsSeenBy(role: Role, assignment: Chosen): CareSettings {
  return role === 'Patient' ? residentSettings(assignment) : assignment.settings;
}

/** Splits the settings that a resident wants into what is theirs alone and what holds for everyone. */
export function withResidentsChange(before: Chosen, wanted: CareSettings): Chosen {
  const { enableAlerts, thresholds, bedExit, timezone } = before.settings;
  const differing = THRESHOLD_CODES.filter((code) => wanted.thresholds[code] !== thresholds[code]);
  const ownChoices: OwnChoices = {
    enableAlerts: enableAlerts ? wanted.enableAlerts : before.ownChoices?.enableAlerts,
    thresholds: Object.fromEntries(
      differing.map((code) => [code, wanted.thresholds[code] ?? null]),
    ),
  };
  // Another zone would move the hours in which staff are told of an empty bed.
  const keptHours = wanted.timezone === timezone ? bedExit : { timezone, ...bedExit };
  return { settings: { ...wanted, enableAlerts, thresholds, bedExit: keptHours }, ownChoices };
}

/** The alarms for which the resident has a limit of their own. */
export function ownLimitTypes({ ownChoices }: Pick<Assignment, 'ownChoices'>): RuleType[] {
  const own = ownChoices?.thresholds;
  if (!own) return [];
  return VITALS.flatMap((vital) =>
    SIDES.filter((side) => limitCode(vital, side) in own).map(
      (side): RuleType => `${vital}${side}`,
    ),
  );
}
