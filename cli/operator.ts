import type { Invoke } from './target';
import { UsageError } from './usage';

export type Operate = <Result>(command: string, input: object) => Promise<Result>;

/** The operator function turned the command down. */
export class Refusal extends UsageError {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Runs commands in the operator function. */
export function operatorClient(invoke: Invoke): Operate {
  return async <Result>(command: string, input: object) => {
    const { result, refusal } = await invoke<{
      result: Result;
      refusal?: { code: string; message: string };
    }>('operator', { command, input });
    if (refusal) throw new Refusal(refusal.code, refusal.message);
    return result;
  };
}
