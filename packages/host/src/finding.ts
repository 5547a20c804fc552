/** Something that `ambit doctor` found wrong, and how to mend it. */
export interface Finding {
  /** Ambit works, and keeps its promise, in spite of a warning. */
  severity: 'fault' | 'warning';
  what: string;
  mend: string;
}

export function fault(what: string, mend: string): Finding {
  return { severity: 'fault', what, mend };
}

export function warning(what: string, mend: string): Finding {
  return { severity: 'warning', what, mend };
}
