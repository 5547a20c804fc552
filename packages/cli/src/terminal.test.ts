import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { printable, printableJson, shellWord } from './terminal.ts';

const CONTROL = /[^\P{Cc}\n\t]/u;
const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.nat(0xa0).map((code) => String.fromCharCode(code)),
  ),
});

test('escape sequences become visible, and ordinary text is untouched', () => {
  expect(printable('\x1b]52;c;aGk=\x07\x9b2J')).toBe('␛]52;c;aGk=␇\ufffd2J');
  expect(printable('naïve 👩‍💻\tשלום\r\n')).toBe('naïve 👩‍💻\tשלום\n');
});

test('no control character survives, wherever the text was cut', async () => {
  await fc.assert(
    fc.property(anyText, anyText, (first, second) => {
      expect(printable(first + second)).toBe(printable(first) + printable(second));
      expect(printable(first)).not.toMatch(CONTROL);
    }),
    { seed: 1 },
  );
});

test('JSON output keeps the exact text and holds no control character', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
      expect(printableJson({ text })).not.toMatch(CONTROL);
    }),
    { seed: 1 },
  );
});

test('JSON output cannot be shown in another order than it has', () => {
  expect(printableJson('pay \u202e001\u202c')).toBe('"pay \\u202e001\\u202c"');
});

test.each(['/plain/path', "it's here", '$HOME `pwd` "x" \\ !', ''])(
  'a shell reads %j back as one word',
  (text) => {
    expect(execFileSync('sh', ['-c', `printf '[%s]' ${shellWord(text)}`], { encoding: 'utf8' })).toBe(
      `[${text}]`,
    );
  },
);

test('JSON spells out invisible characters, and still parses to the same text', () => {
  const text = 'a\u200b\u{e0041}\u{e0100}';
  expect(printableJson(text)).toBe(String.raw`"a\u200b\udb40\udc41\udb40\udd00"`);
  expect(JSON.parse(printableJson(text))).toBe(text);
});
