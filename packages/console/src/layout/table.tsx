import type { Page } from '@ambit/client';
import { Button, Group, Paper, Table, VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Loaded } from './states.tsx';

interface Layout<Item> {
  label: string;
  columns: Record<string, (item: Item) => ReactNode>;
  keyOf: (item: Item) => string;
  actions?: ((item: Item) => ReactNode) | false;
}

export function Rows<Item>({
  label,
  items,
  columns,
  keyOf,
  actions,
}: Layout<Item> & { items: Item[] }): ReactNode {
  return (
    <Paper className="rows" role="group" aria-label={label} tabIndex={0}>
      <Table
        verticalSpacing={10}
        horizontalSpacing="md"
        highlightOnHover
        highlightOnHoverColor="var(--canvas)"
      >
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((name) => (
              <Table.Th key={name}>{name}</Table.Th>
            ))}
            {actions && (
              <Table.Th>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.map((item) => (
            <Table.Tr key={keyOf(item)}>
              {Object.entries(columns).map(([name, cell]) => (
                <Table.Td key={name} data-label={name}>
                  {cell(item) ?? '—'}
                </Table.Td>
              ))}
              {actions && (
                <Table.Td>
                  <Group gap={6} justify="end" wrap="nowrap">
                    {actions(item)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

interface Paged<Item> extends Layout<Item> {
  /** All that `read` depends on, besides `label`. */
  filter?: object;
  read: (page: { cursor: string | undefined; limit: number }) => Promise<Page<Item>>;
  empty: ReactNode;
  limit?: number;
  refreshMs?: number;
}

function Pages<Item>({ filter, read, empty, limit = 25, refreshMs, ...layout }: Paged<Item>): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const query = useQuery({
    queryKey: ['page', layout.label, filter, cursor],
    queryFn: () => read({ cursor, limit }),
    refetchInterval: refreshMs,
  });
  return (
    <Loaded query={query}>
      {({ data, nextCursor }) => (
        <>
          {data.length === 0 ? empty : <Rows {...layout} items={data} />}
          {(cursor ?? nextCursor) !== null && (
            <Group justify="end" gap="xs">
              <Button
                variant="default"
                size="xs"
                disabled={!cursor}
                onClick={() => setCursors(cursors.slice(0, -1))}
              >
                Previous
              </Button>
              <Button
                variant="default"
                size="xs"
                disabled={!nextCursor}
                onClick={() => setCursors([...cursors, nextCursor!])}
              >
                Next
              </Button>
            </Group>
          )}
        </>
      )}
    </Loaded>
  );
}

/** One page of a list at a time. A new filter starts again at the first. */
export function PagedRows<Item>(props: Paged<Item>): ReactNode {
  return <Pages key={JSON.stringify(props.filter)} {...props} />;
}
