import pMap from 'p-map';
import { HOUR, SECOND } from '#domain/platform/time/units';
import type { ApiClient } from './api-client';
import { addBed, addHome } from './enrol';
import type { FirmwareFault } from './firmware-image';
import { Fleet } from './fleet';
import { simulateReading } from './physiology';
import { SCENARIOS, SCENARIO_NAMES, type ScenarioName } from './scenarios';

const FIRST_EPISODE_AFTER = 20 * SECOND;
const LTE_BACKLOG = 2 * HOUR;

export interface FleetOptions {
  sensors: number;
  seed: number;
  /** `mixed` gives every other sensor a scenario, each in turn. */
  scenario: ScenarioName | 'mixed';
  /** How firmware updates fail, and on how many of the sensors if not all. */
  firmwareFault?: FirmwareFault;
  faulty?: number;
  untidy?: boolean;
  onProgress(enrolled: number): void;
}

/** Sets up a new home full of simulated beds, and starts their sensors. */
export async function startFleet(
  api: ApiClient,
  options: FleetOptions,
): Promise<{ fleet: Fleet; supplierId: string }> {
  const supplierId = await addHome(api, 'Simulated Home');
  const fleet = new Fleet();
  const enrol = async (index: number): Promise<void> => {
    const now = Math.floor(Date.now() / SECOND) * SECOND;
    const { credentials } = await addBed(api, supplierId, {
      from: now - LTE_BACKLOG,
      location: `Room-${index + 1}`,
    });
    const name = options.scenario === 'mixed' ? mixedScenario(index) : options.scenario;
    const sleeper = { seed: options.seed + index, utcOffset: 0, restsFrom: 0 };
    const isLte = name === 'lte-backlog';
    const sensor = fleet.add({
      credentials,
      sleeper,
      scenario: SCENARIOS[name],
      isUntidy: options.untidy,
      firstEpisodeAt: now + FIRST_EPISODE_AFTER * (isLte ? 3 : 1),
    });
    if (index < (options.faulty ?? Infinity)) sensor.firmware.fault = options.firmwareFault;
    if (isLte)
      sensor.buffer.keep(
        Array.from({ length: LTE_BACKLOG / SECOND }, (_, second) =>
          simulateReading(sleeper, now - LTE_BACKLOG + second * SECOND),
        ),
      );
    options.onProgress(fleet.sensors.length);
  };
  try {
    await pMap(Array.from({ length: options.sensors }).keys(), enrol, { concurrency: 8 });
  } catch (error) {
    await fleet.stop();
    throw error;
  }
  return { fleet, supplierId };
}

function mixedScenario(index: number): ScenarioName {
  const eventful = SCENARIO_NAMES.filter((name) => name !== 'calm');
  return index % 2 === 0 ? 'calm' : (eventful[((index - 1) / 2) % eventful.length] ?? 'calm');
}
