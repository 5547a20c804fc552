import { Checkbox, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

export type Values = Record<string, unknown>;

export interface Field {
  /** As the API names it in errors. */
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  required?: boolean;
  /** Folded away until it is asked for. */
  isAdvanced?: boolean;
  kind?: 'password' | 'number' | 'long' | 'json' | 'several';
  options?: readonly (string | { value: string; label: string })[];
  when?: (values: Values) => boolean;
}

/** What a field's input holds for a value of the API. */
export function toInput({ kind }: Field, value: unknown): unknown {
  if (kind === 'several') return value ?? [];
  if (value == null) return '';
  return kind === 'json' ? JSON.stringify(value, null, 2) : value;
}

/** The reverse. An empty input gives nothing, and the API judges all the rest. */
export function fromInput({ kind, label }: Field, input: unknown): unknown {
  if (input === '') return undefined;
  if (kind === 'number') return Number(input);
  if (kind !== 'json') return input;
  try {
    return JSON.parse(input as string);
  } catch (cause) {
    throw new Error(`${label} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

export function Input({
  field,
  value,
  error,
  onChange,
}: {
  field: Field;
  value: unknown;
  error: string | undefined;
  onChange: (value: unknown) => void;
}): ReactNode {
  const { kind, label, hint, options, required, placeholder } = field;
  const shared = { label, description: hint, error, required };
  const choices = options?.map((one) => (typeof one === 'string' ? { value: one, label: one } : one));
  if (kind === 'several')
    return (
      <Checkbox.Group {...shared} value={value as string[]} onChange={onChange}>
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs" mt="xs">
          {choices?.map((one) => (
            <Checkbox key={one.value} {...one} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    );
  const text = {
    ...shared,
    value: value as string,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  if (choices) {
    const unlisted = value === '' || choices.some((one) => one.value === value) ? [] : [value as string];
    return (
      <NativeSelect
        {...text}
        data={[{ value: '', label: required ? 'Choose…' : 'None' }, ...unlisted, ...choices]}
      />
    );
  }
  if (kind === 'long' || kind === 'json')
    return (
      <Textarea
        {...text}
        placeholder={placeholder}
        autosize
        minRows={kind === 'long' ? 4 : 2}
        maxRows={20}
        spellCheck={kind === 'long'}
        styles={kind === 'json' ? { input: { fontFamily: 'var(--mantine-font-family-monospace)' } } : {}}
      />
    );
  return <TextInput {...text} placeholder={placeholder} type={kind} step="any" autoComplete="off" />;
}
