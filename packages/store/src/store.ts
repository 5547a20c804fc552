import { AgentStore } from './agents/agents.ts';
import { DeploymentStore } from './agents/deployments.ts';
import { ProviderStore } from './agents/providers.ts';
import { ReconciliationStore } from './agents/reconciliation.ts';
import { SecretStore } from './agents/secrets.ts';
import { ToolPinStore } from './agents/tool-pins.ts';
import { ToolServerStore } from './agents/tool-servers.ts';
import { Database, type DatabaseRole } from './database/database.ts';
import { isDirect } from './database/session.ts';
import { DeletionStore } from './deletion/deletion.ts';
import { RetentionStore } from './deletion/retention.ts';
import { AuditStore } from './audit/events.ts';
import { ApiKeyStore } from './identity/api-keys.ts';
import { MembershipStore } from './identity/memberships.ts';
import { PrincipalStore } from './identity/principals.ts';
import { RoleStore } from './identity/roles.ts';
import { TenantStore } from './identity/tenants.ts';
import { WorkspaceStore } from './identity/workspaces.ts';
import { Lookups } from './lookups/lookups.ts';
import { checkDatabase } from './lookups/self-check.ts';
import { connect } from './migrations/connection.ts';
import { ExecutionStore } from './runs/execution.ts';
import { RecoveryStore } from './runs/recovery.ts';
import { RevocationStore } from './runs/revocation.ts';
import { RunStore } from './runs/runs.ts';
import { SubmissionStore } from './runs/submission.ts';
import { ApprovalStore } from './runs/approvals.ts';
import { AdmissionStore } from './runs/admission.ts';
import { ThreadStore } from './threads/threads.ts';
import { UsageStore } from './usage/usage.ts';
import { ScheduleStore } from './schedules/schedules.ts';
import { FiringStore } from './schedules/firings.ts';
import { WebhookStore } from './webhooks/webhooks.ts';
import { DeliveryStore } from './webhooks/deliveries.ts';
import { SuspensionStore } from './ownership/suspensions.ts';
import { ScopeFactory } from './scopes/factory.ts';

export interface StoreSettings {
  databaseUrl: string;
  databasePoolSize: number;
}

/** Every operation takes a scope as its first argument, except those in `lookups`. */
export class Store implements AsyncDisposable {
  readonly scopes: ScopeFactory;
  readonly lookups: Lookups;
  readonly tenants: TenantStore;
  readonly workspaces: WorkspaceStore;
  readonly principals: PrincipalStore;
  readonly memberships: MembershipStore;
  readonly roles: RoleStore;
  readonly apiKeys: ApiKeyStore;
  readonly audit: AuditStore;
  readonly deletion: DeletionStore;
  readonly retention: RetentionStore;
  readonly secrets: SecretStore;
  readonly providers: ProviderStore;
  readonly toolServers: ToolServerStore;
  readonly toolPins: ToolPinStore;
  readonly agents: AgentStore;
  readonly deployments: DeploymentStore;
  readonly reconciliation: ReconciliationStore;
  readonly submissions: SubmissionStore;
  readonly runs: RunStore;
  readonly execution: ExecutionStore;
  readonly recovery: RecoveryStore;
  readonly revocation: RevocationStore;
  readonly approvals: ApprovalStore;
  readonly admission: AdmissionStore;
  readonly threads: ThreadStore;
  readonly usage: UsageStore;
  readonly schedules: ScheduleStore;
  readonly firings: FiringStore;
  readonly webhooks: WebhookStore;
  readonly deliveries: DeliveryStore;
  readonly suspensions: SuspensionStore;
  readonly #db: Database;

  private constructor(db: Database, role: DatabaseRole) {
    this.#db = db;
    this.scopes = new ScopeFactory(role);
    this.lookups = new Lookups(db);
    this.tenants = new TenantStore(db);
    this.workspaces = new WorkspaceStore(db);
    this.principals = new PrincipalStore(db);
    this.memberships = new MembershipStore(db);
    this.roles = new RoleStore(db);
    this.apiKeys = new ApiKeyStore(db);
    this.audit = new AuditStore(db);
    this.deletion = new DeletionStore(db);
    this.retention = new RetentionStore(db);
    this.secrets = new SecretStore(db);
    this.providers = new ProviderStore(db);
    this.toolServers = new ToolServerStore(db);
    this.toolPins = new ToolPinStore(db);
    this.agents = new AgentStore(db);
    this.deployments = new DeploymentStore(db);
    this.reconciliation = new ReconciliationStore(db);
    this.submissions = new SubmissionStore(db);
    this.runs = new RunStore(db);
    this.execution = new ExecutionStore(db);
    this.approvals = new ApprovalStore(db);
    this.admission = new AdmissionStore(db);
    this.threads = new ThreadStore(db);
    this.usage = new UsageStore(db);
    this.schedules = new ScheduleStore(db);
    this.firings = new FiringStore(db);
    this.webhooks = new WebhookStore(db);
    this.deliveries = new DeliveryStore(db);
    this.suspensions = new SuspensionStore(db);
    this.recovery = new RecoveryStore(db);
    this.revocation = new RevocationStore(db);
  }

  /** Refuses, with a `StartupError`, a database that is unreachable or not migrated, and the wrong role. */
  static async open(role: DatabaseRole, settings: StoreSettings): Promise<Store> {
    // A plain connection first, for its clear account of what is wrong.
    const client = await connect(settings.databaseUrl);
    const prepares = await isDirect(client).finally(() => client.end());
    const db = new Database(settings.databaseUrl, settings.databasePoolSize, { prepares });
    try {
      await checkDatabase(db, role);
    } catch (error) {
      await db.close();
      throw error;
    }
    return new Store(db, role);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#db.close();
  }
}
