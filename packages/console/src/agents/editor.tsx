import type { Agent, AgentSpec } from '@ambit/client';
import { Anchor, Paper, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Field, Values } from '../forms/fields.tsx';
import { Form } from '../forms/form.tsx';
import { useNames } from '../resources/names.ts';
import { useSession } from '../session/session.ts';
import { specOf } from './spec.ts';

function toValues(agent: Agent): Values {
  const {
    model: { provider, name, ...settings },
    ...rest
  } = specOf(agent);
  return {
    ...rest,
    'model.provider': provider,
    'model.name': name,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
  };
}

function toSpec({
  name: _name,
  'model.provider': provider,
  'model.name': name,
  settings,
  instructions = '',
  ...rest
}: Values): AgentSpec {
  return { ...rest, instructions, model: { ...(settings as object), provider, name } } as AgentSpec;
}

/** A save is conditional on the version that the form was filled from, so it overwrites nobody's change. */
export function Editor({ agent, onSaved }: { agent?: Agent; onSaved?: (agent: Agent) => void }): ReactNode {
  const { client } = useSession();
  const [base, setBase] = useState(agent);
  const providers = useNames('providers');
  const fields: Field[] = [
    { name: 'name', label: 'Name', required: true, placeholder: 'support', when: () => !agent },
    { name: 'description', label: 'Description' },
    {
      name: 'instructions',
      label: 'Instructions',
      kind: 'long',
      placeholder: 'You answer questions about orders. Be brief.',
    },
    { name: 'model.provider', label: 'Provider', required: true, options: providers },
    { name: 'model.name', label: 'Model', required: true, hint: "The model's name at the Provider." },
    {
      name: 'tools',
      label: 'Tools',
      kind: 'json',
      hint: 'With "approval", each call waits for a decision.',
      placeholder: '[{"server": "orders", "name": "refund", "approval": true}, {"agent": "researcher"}]',
    },
    {
      name: 'settings',
      label: 'Sampling',
      isAdvanced: true,
      kind: 'json',
      placeholder: '{"temperature": 0.2, "maxOutputTokens": 1000}',
    },
    {
      name: 'fallback',
      label: 'Fallback',
      isAdvanced: true,
      kind: 'json',
      placeholder: '{"provider": "spare", "name": "small"}',
    },
    {
      name: 'outputSchema',
      label: 'Output schema',
      isAdvanced: true,
      kind: 'json',
      placeholder: '{"type": "object"}',
    },
    {
      name: 'limits',
      label: 'Limits',
      isAdvanced: true,
      kind: 'json',
      placeholder: '{"steps": 10, "tokens": 50000}',
    },
  ];
  async function save(values: Values): Promise<void> {
    const saved = await client.agents.put(
      base?.name ?? String(values.name),
      toSpec(values),
      base ? { ifMatch: base.version } : { ifNoneMatch: '*' },
    );
    setBase(saved);
    onSaved?.(saved);
  }
  return (
    <Paper p="lg" maw={820}>
      <Stack>
        {providers.length === 0 && (
          <Anchor component={Link} href="/providers">
            An Agent needs a Provider. Add one first.
          </Anchor>
        )}
        <Form
          fields={fields}
          initial={base && toValues(base)}
          action={agent ? 'Save as a new Revision' : 'Create Agent'}
          submit={save}
        />
      </Stack>
    </Paper>
  );
}
