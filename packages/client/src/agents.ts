import type { Agent, AgentSpec, Deployment, DeploymentPatch, Revision, ToolPin } from '@ambit/contracts';
import { Named, type Input, type Paging } from './collection.ts';
import type { CallOptions, Listing, WriteOptions } from './transport.ts';

export class Agents extends Named<Agent, Input<typeof AgentSpec>> {
  revisions(name: string, query?: Paging, options?: CallOptions): Listing<Revision> {
    return this.http.list(`${this.at(name)}/revisions`, query, options);
  }

  /** The Deployments of all Agents. */
  deployments(query?: Paging, options?: CallOptions): Listing<Deployment> {
    return this.http.list('/v1/deployments', query, options);
  }

  deployment(name: string, options?: CallOptions): Promise<Deployment> {
    return this.http.json('GET', `${this.at(name)}/deployment`, options);
  }

  /** Starts, stops, pins or rolls back. */
  updateDeployment(name: string, patch: DeploymentPatch, options?: WriteOptions): Promise<Deployment> {
    return this.http.json('PATCH', `${this.at(name)}/deployment`, { ...options, body: patch });
  }

  /** The pinned tools, with what their servers offer instead. */
  tools(name: string, query?: Paging, options?: CallOptions): Listing<ToolPin> {
    return this.http.list(`${this.at(name)}/tools`, query, options);
  }

  /** Pins the changed tool whose `offered.digest` this is. */
  acceptTool(name: string, digest: string, options?: CallOptions): Promise<ToolPin> {
    return this.http.json('POST', `${this.at(name)}/tools/accept`, { ...options, body: { digest } });
  }
}
