import { AwsError } from '../aws/service';
import type { Clock } from '../clock';
import type { DataFolder, Shelf } from '../data-folder';
import type { Broker } from './broker';
import { shadowDelta, nestingDepth, isState, merge, type State } from './shadow-state';

const MAX_STATE_BYTES = 8 * 1024;
const MAX_DEPTH = 8;

interface Shadow {
  state: State;
  version: number;
}

const invalid = (message: string): AwsError => new AwsError('InvalidRequestException', message);

/** Each thing's classic shadow. Documents carry no `metadata`, which nothing of ours reads. */
export class Shadows {
  private readonly shelf: Shelf<Shadow>;
  /** Writes still on their way to the shelf, so that two updates at once see each other. */
  private readonly unsaved = new Map<string, Shadow>();

  constructor(
    folder: DataFolder,
    private readonly clock: Clock,
    private readonly broker: Broker,
  ) {
    this.shelf = folder.shelf('iot-shadows');
  }

  get(thingName: string): object {
    const shadow = this.find(thingName);
    if (!shadow) {
      throw new AwsError(
        'ResourceNotFoundException',
        `No shadow exists with name: '${thingName}'`,
        404,
      );
    }
    const { state, version } = shadow;
    return { state: { ...state, delta: shadowDelta(state.desired, state.reported) }, version };
  }

  /** Stores a change, tells the thing what now differs, and returns what was accepted. */
  async update(thingName: string, request: State): Promise<object> {
    const change = changeIn(request);
    const before = this.find(thingName) ?? { state: {}, version: 0 };
    if (request.version !== undefined && request.version !== before.version) {
      throw new AwsError('ConflictException', 'Version conflict', 409);
    }
    const after = { state: merge(before.state, change), version: before.version + 1 };
    if (Buffer.byteLength(JSON.stringify(after.state)) > MAX_STATE_BYTES) throw tooLarge();

    this.unsaved.set(thingName, after);
    await this.shelf.put(thingName, after);
    if (this.unsaved.get(thingName) === after) this.unsaved.delete(thingName);

    const { version } = after;
    const accepted = { state: change, version, clientToken: request.clientToken };
    const delta = shadowDelta(after.state.desired, after.state.reported);
    this.announce(thingName, 'update/accepted', accepted);
    if (delta) this.announce(thingName, 'update/delta', { state: delta, version });
    this.announce(thingName, 'update/documents', { previous: before, current: after });
    return accepted;
  }

  /** Nothing waits for a thing to hear this, and one that is not connected never does. */
  announce(thingName: string, topic: string, document: object): void {
    const payload = JSON.stringify({ ...document, timestamp: Math.floor(this.clock.now() / 1000) });
    this.broker
      .publish(`$aws/things/${thingName}/shadow/${topic}`, Buffer.from(payload))
      .catch(() => undefined);
  }

  private find(thingName: string): Shadow | undefined {
    return this.unsaved.get(thingName) ?? this.shelf.get(thingName);
  }
}

function tooLarge(): AwsError {
  return new AwsError(
    'RequestEntityTooLargeException',
    'The payload exceeds the maximum size allowed',
    413,
  );
}

export function readRequest(payload: Buffer): State {
  // Room for the white space and the fields around the largest state.
  if (payload.length > 2 * MAX_STATE_BYTES) throw tooLarge();
  try {
    const request: unknown = JSON.parse(payload.toString() || '{}');
    if (isState(request)) return request;
  } catch {
    // Refused below, like JSON that is not an object.
  }
  throw invalid('Invalid JSON');
}

function changeIn({ state }: State): State {
  if (!isState(state)) throw invalid('Missing required node: state');
  for (const [name, section] of Object.entries(state)) {
    if (name !== 'desired' && name !== 'reported') throw invalid('State contains an invalid node');
    if (section !== null && !isState(section)) throw invalid(`The ${name} node must be an object`);
    if (nestingDepth(section) > MAX_DEPTH)
      throw invalid('JSON contains too many levels of nesting');
  }
  return state;
}
