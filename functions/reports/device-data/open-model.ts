import type { Caller } from '#domain/people/access/scope';
import {
  builtInModel,
  isBuiltIn,
  type BuiltInModelId,
} from '#domain/sensors/models/built-in-models';
import { isVisibleTo, type DeviceModel } from '#domain/sensors/models/device-model';
import type { PropertyTypes } from '#domain/sensors/models/record';
import { withRecordKeys } from '#domain/sensors/models/record-keys';
import { getModel } from '../../sensors/models/model-store';
import type { DataSource } from './source';
import { alerts } from './sources/alerts';
import { devhealth } from './sources/devhealth';
import { diagnostic } from './sources/diagnostic';
import { guest } from './sources/guest';
import { order } from './sources/order';
import { ownModelSource } from './sources/custom-model';
import { pvital, svital } from './sources/readings';
import { identity, params, thresholds } from './sources/settings';
import { summary } from './sources/summary';

const BUILT_IN_SOURCES: Record<BuiltInModelId, DataSource> = {
  identity,
  params,
  thresholds,
  pvital,
  svital,
  devhealth,
  alerts,
  summary,
  order,
  guest,
  diagnostic,
};

/** A model as one caller has it. */
export interface OpenModel {
  model: DeviceModel;
  source: DataSource;
  /** The properties that they may see. No other can be read, searched by or written. */
  types: PropertyTypes;
}

/** The one place that picks a model's source, and decides which of its properties a role sees. */
export async function openModel(caller: Caller, modelId: string): Promise<OpenModel> {
  const model = isBuiltIn(modelId)
    ? builtInModel(modelId, caller.tenantId, 0)
    : withRecordKeys(await getModel(caller.scope, modelId));
  const visible = model.properties.filter((property) => isVisibleTo(caller.role, property));
  return {
    model,
    source: isBuiltIn(modelId) ? BUILT_IN_SOURCES[modelId] : ownModelSource(model),
    types: new Map(visible.map(({ propertyCode, dataType }) => [propertyCode, dataType])),
  };
}
