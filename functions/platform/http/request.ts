import type * as z from 'zod';
import type { RouteKey, Routes } from '#domain/api/routes';
import type { PathParams } from '#domain/people/access/route';
import type { Caller } from '#domain/people/access/scope';

/** What every operation is told, whether or not anyone is signed in. */
export interface Exchange {
  now: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  cookies: Record<string, string | undefined>;
  /** Set these to add to the response. */
  reply: { headers: Record<string, string>; cookies: string[] };
}

export interface FileAnswer {
  fileName: string;
  content: string | Uint8Array;
}

/** A request that has passed its route's role check and schemas. */
export type Request<K extends RouteKey> = Exchange & {
  caller: Routes[K]['roles'] extends 'public' ? undefined : Caller;
  params: PathParams<K>;
  query: Routes[K] extends { query: infer S } ? z.output<S> : undefined;
  body: Routes[K] extends { body: infer S } ? z.output<S> : undefined;
};

export type Operation<K extends RouteKey> = (
  request: Request<K>,
) => Routes[K] extends { response: infer S }
  ? Promise<z.output<S>>
  : Routes[K] extends { produces: string }
    ? Promise<FileAnswer>
    : Promise<void>;
