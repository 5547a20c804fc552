import type { Named, Permission, Secret } from '@ambit/client';
import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Opens } from '../forms/buttons.tsx';
import type { Field, Values } from '../forms/fields.tsx';
import { FormDialog } from '../forms/form.tsx';
import { When } from '../layout/format.tsx';
import { Page } from '../layout/page.tsx';
import { Empty } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { useSession } from '../session/session.ts';

interface Resource<Item, Spec extends object> {
  title: string;
  noun: string;
  about: string;
  /** Shown while there is none. */
  advice: string;
  routes: Named<Item, Spec>;
  writes?: Permission;
  columns: Record<string, (item: Item) => ReactNode>;
  fields: Field[];
  /** Both are needed only where the fields are not those of the resource. */
  toValues?: (item: Item) => object;
  toSpec?: (values: Values) => object;
  defaults?: Values;
  actions?: (item: Item) => ReactNode;
  /** Shown while one is being edited. */
  warning?: (item: Item) => ReactNode;
  children?: ReactNode;
}

function Edit<Item extends Secret, Spec extends object>({
  resource,
  item,
  onClose,
}: {
  resource: Resource<Item, Spec>;
  item?: Item;
  onClose: () => void;
}): ReactNode {
  const {
    noun,
    routes,
    fields,
    defaults,
    warning,
    toValues = (one) => one,
    toSpec = (values) => values,
  } = resource;
  // The list may refresh while the dialog is open. The save is conditional on what was shown.
  const [base] = useState(item);
  return (
    <FormDialog
      title={base ? `Edit ${base.name}` : `New ${noun}`}
      action="Save"
      onClose={onClose}
      initial={base ? toValues(base) : defaults}
      fields={base ? fields : [{ name: 'name', label: 'Name', required: true }, ...fields]}
      submit={({ name = base?.name, ...values }) =>
        routes.put(
          name as string,
          toSpec(values) as Spec,
          base ? { ifMatch: base.version } : { ifNoneMatch: '*' },
        )
      }
    >
      {base && warning?.(base)}
    </FormDialog>
  );
}

/** Lists, makes, edits and deletes one kind of named resource. */
export function ResourcePage<Item extends Secret, Spec extends object>(
  resource: Resource<Item, Spec>,
): ReactNode {
  const {
    title,
    noun,
    about,
    advice,
    routes,
    columns,
    actions,
    children,
    writes = 'resources/write',
  } = resource;
  const mayWrite = useSession().can(writes);
  const changes = (item: Item): ReactNode => (
    <>
      <Opens label="Edit">{(close) => <Edit resource={resource} item={item} onClose={close} />}</Opens>
      <Opens label="Delete">
        {(close) => (
          <FormDialog
            title={`Delete ${item.name}?`}
            action="Delete"
            isDangerous
            onClose={close}
            submit={() => routes.delete(item.name)}
          >
            <Text>This cannot be undone.</Text>
          </FormDialog>
        )}
      </Opens>
    </>
  );
  return (
    <Page
      title={title}
      about={about}
      actions={
        mayWrite && (
          <Opens label={`New ${noun}`} look="primary">
            {(close) => <Edit resource={resource} onClose={close} />}
          </Opens>
        )
      }
    >
      <PagedRows
        label={title}
        read={(page) => routes.list(page)}
        keyOf={(item) => item.name}
        columns={{
          Name: (item) => <Text fw={600}>{item.name}</Text>,
          ...columns,
          Changed: (item) => <When at={item.updatedAt} />,
        }}
        actions={
          (mayWrite || actions !== undefined) &&
          ((item) => (
            <>
              {actions?.(item)}
              {mayWrite && changes(item)}
            </>
          ))
        }
        empty={<Empty title={`No ${noun}s yet`}>{advice}</Empty>}
      />
      {children}
    </Page>
  );
}
