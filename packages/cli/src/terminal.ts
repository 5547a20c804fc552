const CONTROL_PICTURES = 0x2400;

/**
 * Text that cannot drive a terminal. Every control character but newline and tab becomes a visible
 * sign, and a carriage return is dropped. It works one character at a time, so it makes no
 * difference where a stream was cut into pieces.
 */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, (control) => {
    const code = control.charCodeAt(0);
    if (control === '\r') return '';
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

/**
 * JSON with the exact text, in which the controls that `JSON.stringify` lets through are escaped too. Those that
 * are invisible or change the direction of text could show an approver other arguments than the tool will get.
 */
export function printableJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replaceAll(
    /[\x7f-\x9f\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,
    (hidden) => hidden.replaceAll(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function table(rows: string[][]): string {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0)) ?? [];
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
  return printable(lines.join('\n'));
}

/** One word of a POSIX shell command. */
export function shellWord(text: string): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
