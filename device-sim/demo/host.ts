import { ApiClient, type Account, type Portal } from '../api-client';
import type { AccountName } from './cast';

/** What the demo needs from the stack that it runs in. */
export interface DemoHost {
  portal: Portal;
  mqttUrl: string;
  /** Remembers each step, so that a restart takes the demo up where it was. */
  keep<T>(name: string, make: () => Promise<T>): Promise<T>;
  isKept(name: string): boolean;
  accountNamed(name: AccountName): Account;
  operate(command: string, input: object): Promise<unknown>;
  onTrouble(error: Error): void;
}

/** Has one of the demo's people do something through the API, once for each data folder. */
export type Step = <T>(
  name: string,
  by: AccountName,
  act: (api: ApiClient) => Promise<T>,
) => Promise<T>;

/** Nobody signs in for a step that is done, so a finished demo outlasts changes of password. */
export function stepsOn(host: DemoHost): Step {
  const clients = new Map<AccountName, Promise<ApiClient>>();
  return <T>(name: string, by: AccountName, act: (api: ApiClient) => Promise<T>) =>
    host.keep(`demo/${name}`, async () => {
      const client = clients.get(by) ?? ApiClient.signIn(host.portal, host.accountNamed(by));
      clients.set(by, client);
      // A step that returns nothing must still leave something to remember.
      return (await act(await client)) ?? (true as T);
    });
}
