import type { PageQuery } from '@ambit/contracts';
import { path, type CallOptions, type Listing, type Transport, type WriteOptions } from './transport.ts';

/** What a schema accepts, in which fields with a default are optional. */
export type Input<Schema extends { _zod: { input: unknown } }> = Schema['_zod']['input'];

export type Paging = Partial<PageQuery>;

/** The routes under one path. */
export class Routes {
  protected readonly http: Transport;
  protected readonly base: string;

  constructor(http: Transport, base: string) {
    this.http = http;
    this.base = base;
  }

  protected at(key: string): string {
    return this.base + path`/${key}`;
  }
}

/** Things that can be listed, and read by their name or id. */
export class Collection<Item, Query = PageQuery> extends Routes {
  list(query?: Partial<Query>, options?: CallOptions): Listing<Item> {
    return this.http.list(this.base, query, options);
  }

  get(key: string, options?: CallOptions): Promise<Item> {
    return this.http.json('GET', this.at(key), options);
  }
}

/** Things whose key the caller chooses. */
export class Named<Item, Spec extends object> extends Collection<Item> {
  /** Creates or replaces. */
  put(name: string, spec: Spec, options?: WriteOptions): Promise<Item> {
    return this.http.json('PUT', this.at(name), { ...options, body: spec });
  }

  delete(name: string, options?: WriteOptions): Promise<void> {
    return this.http.json('DELETE', this.at(name), options);
  }
}

/** Things whose id the server chooses. */
export class Identified<
  Item,
  New extends object,
  Patch extends object,
  Query,
  Created = Item,
> extends Collection<Item, Query> {
  create(body: New, options?: CallOptions): Promise<Created> {
    return this.http.json('POST', this.base, { ...options, body });
  }

  /** Fields that are left out stay as they are. */
  update(id: string, patch: Patch, options?: CallOptions): Promise<Item> {
    return this.http.json('PATCH', this.at(id), { ...options, body: patch });
  }

  delete(id: string, options?: CallOptions): Promise<void> {
    return this.http.json('DELETE', this.at(id), options);
  }
}
