import { isRefusal, RefusalError } from '@ambit/client';
import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Failure } from '../layout/states.tsx';
import { fromInput, Input, toInput, type Field, type Values } from './fields.tsx';

interface FormProps {
  fields?: Field[];
  initial?: object;
  action: string;
  isDangerous?: boolean;
  submit: (values: Values) => Promise<unknown>;
  onClose?: () => void;
  /** Shown below the fields. */
  children?: ReactNode;
}

export function Form({
  fields = [],
  initial = {},
  action,
  isDangerous,
  submit,
  onClose,
  children,
}: FormProps): ReactNode {
  const [edits, setEdits] = useState<Values>({});
  const inputs = {
    ...Object.fromEntries(
      fields.map((field) => [field.name, toInput(field, (initial as Values)[field.name])]),
    ),
    ...edits,
  };
  const shown = fields.filter((field) => field.when?.(inputs) ?? true);
  const { mutate, error, isPending, isSuccess, reset } = useMutation({
    mutationFn: async () =>
      submit(Object.fromEntries(shown.map((field) => [field.name, fromInput(field, inputs[field.name])]))),
    onSuccess: onClose,
  });
  const faults = error instanceof RefusalError ? error.errors : [];
  const advanced = shown.filter((field) => field.isAdvanced);
  const input = (field: Field): ReactNode => (
    <Input
      key={field.name}
      field={field}
      value={inputs[field.name]}
      error={faults.find((fault) => `${fault.field}.`.startsWith(`${field.name}.`))?.message}
      onChange={(value) => {
        setEdits({ ...edits, [field.name]: value });
        if (isSuccess) reset();
      }}
    />
  );
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        mutate();
      }}
    >
      {shown.filter((field) => !field.isAdvanced).map(input)}
      {advanced.length > 0 && (
        <details open={advanced.some((field) => (initial as Values)[field.name] !== undefined)}>
          <summary>Advanced</summary>
          <Stack mt="sm">{advanced.map(input)}</Stack>
        </details>
      )}
      {children}
      <Failure
        error={error}
        title={
          isRefusal(error, 'precondition_failed')
            ? 'The name is taken, or someone changed this meanwhile'
            : undefined
        }
      />
      <Group justify="end" gap="xs">
        {isSuccess && (
          <Text role="status" c="var(--good)">
            Saved
          </Text>
        )}
        {onClose && (
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
        )}
        <Button type="submit" color={isDangerous ? 'red.9' : undefined} loading={isPending}>
          {action}
        </Button>
      </Group>
    </Stack>
  );
}

export function FormDialog({
  title,
  ...form
}: FormProps & { title: string; onClose: () => void }): ReactNode {
  return (
    <Modal opened title={title} onClose={form.onClose} closeOnClickOutside={false}>
      <Form {...form} />
    </Modal>
  );
}
