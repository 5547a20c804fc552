import { fault, type Finding } from '@ambit/host';
import type pg from 'pg';
import { API_ROLE, WORKER_ROLE } from '../migrations/roles.ts';

interface Role {
  logsIn: boolean;
  powers: string[];
  memberOf: string[];
  owns: boolean;
  creates: boolean;
}

const ROLE = `
  SELECT rolcanlogin AS "logsIn",
    array_remove(ARRAY[
      CASE WHEN rolsuper THEN 'SUPERUSER' END, CASE WHEN rolbypassrls THEN 'BYPASSRLS' END,
      CASE WHEN rolcreaterole THEN 'CREATEROLE' END, CASE WHEN rolreplication THEN 'REPLICATION' END
    ], NULL) AS powers,
    ARRAY(SELECT DISTINCT roleid::regrole::text FROM pg_auth_members WHERE member = r.oid) AS "memberOf",
    EXISTS (SELECT FROM pg_class WHERE relowner = r.oid UNION SELECT FROM pg_proc WHERE proowner = r.oid) AS owns,
    NOT rolsuper AND has_schema_privilege(oid, 'public', 'CREATE') AS creates
  FROM pg_roles r WHERE rolname = $1`;

function* faultsOf(name: string, role: Role | undefined): Generator<Finding> {
  if (!role) {
    yield fault(`The role ${name} does not exist.`, 'Run "ambit migrate" as an owner that has CREATEROLE.');
    return;
  }
  if (!role.logsIn) yield fault(`${name} cannot log in.`, `ALTER ROLE ${name} LOGIN;`);
  for (const power of role.powers)
    yield fault(
      `${name} has ${power}, which gets around row-level security.`,
      `ALTER ROLE ${name} NO${power};`,
    );
  for (const other of role.memberOf)
    yield fault(`${name} is a member of ${other}, and has its rights.`, `REVOKE ${other} FROM ${name};`);
  if (role.owns) {
    yield fault(
      `${name} owns tables or functions, and no policy binds an owner.`,
      `As the owner of the database: REASSIGN OWNED BY ${name} TO CURRENT_USER;`,
    );
  }
  if (role.creates) {
    yield fault(
      `${name} can create objects beside Ambit's functions.`,
      `REVOKE CREATE ON SCHEMA public FROM PUBLIC, ${name};`,
    );
  }
}

export async function checkRoles(db: pg.Client): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const name of [API_ROLE, WORKER_ROLE])
    findings.push(...faultsOf(name, (await db.query<Role>(ROLE, [name])).rows[0]));
  return findings;
}
