import { Button, Modal } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { Failure } from '../layout/states.tsx';

const LOOKS = {
  primary: {},
  secondary: { variant: 'default' },
  row: { variant: 'default', size: 'compact-sm', fw: 500 },
} as const;

interface Labelled {
  label: string;
  look?: keyof typeof LOOKS;
}

/** The dialog exists only while it is open, so it starts afresh each time. */
export function Opens({
  label,
  look = 'row',
  children,
}: Labelled & { children: (close: () => void) => ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  return (
    <>
      <Button ref={button} {...LOOKS[look]} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(close)}
    </>
  );
}

/** Acts at once, and shows a dialog only if that fails. */
export function Does({ label, look = 'row', act }: Labelled & { act: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: act });
  return (
    <>
      <Button {...LOOKS[look]} loading={isPending} onClick={() => mutate()}>
        {label}
      </Button>
      {error && (
        <Modal opened title={label} onClose={reset}>
          <Failure error={error} />
        </Modal>
      )}
    </>
  );
}
