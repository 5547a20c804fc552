import { invalidField, LIMITS, Problem } from '@ambit/contracts';
import type { InputItem, OutputItem } from '@ambit/contracts/openai';
import type { Requester } from '../runs/attend.ts';
import { missing } from './errors.ts';
import { responseId, stretchOfItem, type Stretch } from './ids.ts';
import { outputSoFar, runOf } from './reading.ts';

/** Enough to share a query, and few enough to hold in memory. */
const RESPONSES_AT_ONCE = 8;

async function itemsOf(requester: Requester, stretch: Stretch): Promise<OutputItem[]> {
  try {
    const { run, start } = await runOf(requester, stretch);
    return (await outputSoFar(requester, run, start)).items;
  } catch (error) {
    if (error instanceof Problem && error.code === 'not_found') return [];
    throw error;
  }
}

/** `@openai/agents` sends an `mcp_call` back without its result. If that cannot be found, the call stands as it is. */
function lacksResult(item: InputItem): item is Extract<InputItem, { type: 'mcp_call' }> {
  return item.type === 'mcp_call' && !item.output && !item.error && stretchOfItem(item.id) !== undefined;
}

/** Puts the output items of earlier responses in the place of references to them. Together they must fit in a body. */
export async function resolveReferences(
  requester: Requester,
  items: readonly InputItem[],
  field: string,
): Promise<InputItem[]> {
  const resolved = [...items];
  const wanted: { stretch: Stretch; id: string; index: number }[] = [];
  for (const [index, item] of items.entries()) {
    if (item.type !== 'item_reference' && !lacksResult(item)) continue;
    const stretch = stretchOfItem(item.id);
    if (!stretch) throw missing(`${field}[${index}].id`, 'item');
    if (item.id.startsWith('mcpr_')) resolved[index] = { type: 'mcp_approval_request' };
    else wanted.push({ stretch, id: item.id, index });
  }

  let chars = 0;
  const responses = [...Map.groupBy(wanted, ({ stretch }) => responseId(stretch)).values()];
  while (responses.length > 0) {
    const group = responses.splice(0, RESPONSES_AT_ONCE);
    const outputs = await Promise.all(group.map(([first]) => itemsOf(requester, first!.stretch)));
    const found = new Map(outputs.flat().map((item) => [item.id, item]));
    for (const { id, index } of group.flat()) {
      const item = found.get(id);
      if (!item && resolved[index]?.type === 'mcp_call') continue;
      if (!item) throw missing(`${field}[${index}].id`, 'item');
      chars += JSON.stringify(item).length;
      if (chars > LIMITS.bodyBytes)
        throw invalidField(field, `refers to more than ${LIMITS.bodyBytes} characters`);
      resolved[index] = item;
    }
  }
  return resolved;
}
