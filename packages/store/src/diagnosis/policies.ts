import { fault, type Finding } from '@ambit/host';
import type pg from 'pg';
import { migrationNames, migrationSql } from '../migrations/files.ts';

/** By "POLICY ON TABLE", the statement that the migrations leave in force. */
function declaredPolicies(sql: string): Map<string, string> {
  const declared = new Map<string, string>();
  for (const [statement, verb, policy] of sql.matchAll(/^(CREATE|DROP) POLICY (\w+ ON \w+)[^;]*;/gm)) {
    if (verb === 'CREATE') declared.set(policy!, statement.replaceAll(/\s+/g, ' '));
    else declared.delete(policy!);
  }
  return declared;
}

/** PostgreSQL rewrites a condition, so its text cannot be compared. The scope functions that it calls can. */
function scopeChecks(condition: string): string {
  return [...new Set(condition.match(/\bscope_\w+/g))].sort().join();
}

export async function checkPolicies(db: pg.Client): Promise<Finding[]> {
  const sql = migrationNames().map(migrationSql).join('\n');
  const guarded = [...sql.matchAll(/^ALTER TABLE (\w+) ENABLE ROW LEVEL SECURITY/gm)].map(
    ([, table]) => table,
  );
  const { rows: open } = await db.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class
     WHERE relnamespace = 'public'::regnamespace AND relname = ANY ($1) AND NOT relrowsecurity`,
    [guarded],
  );
  const findings = open.map(({ name }) =>
    fault(`Row-level security is off for ${name}.`, `ALTER TABLE ${name} ENABLE ROW LEVEL SECURITY;`),
  );

  const { rows: present } = await db.query<{ policy: string; condition: string }>(
    `SELECT format('%I ON %I', policyname, tablename) AS policy, concat_ws(' ', qual, with_check) AS condition
     FROM pg_policies WHERE schemaname = 'public' AND tablename = ANY ($1)`,
    [guarded],
  );
  const unseen = declaredPolicies(sql);
  for (const { policy, condition } of present) {
    const key = policy.replaceAll('"', '');
    const statement = unseen.get(key);
    unseen.delete(key);
    if (!statement) findings.push(fault(`The policy ${policy} is not Ambit's.`, `DROP POLICY ${policy};`));
    else if (scopeChecks(statement) !== scopeChecks(condition))
      findings.push(fault(`The policy ${policy} has been altered.`, `DROP POLICY ${policy}; ${statement}`));
  }
  for (const [policy, statement] of unseen)
    findings.push(fault(`The policy ${policy} is missing.`, statement));
  return findings;
}
