import * as fc from 'fast-check';
import { kindNamed } from '../resources/kinds.ts';
import { manifestText } from './form.ts';
import { parseManifests } from './parse.ts';

test.each(['\n', '\r\n', '\r'])('lines may end in %j', (end) => {
  const text =
    '# A comment\nkind: agent\nname: a\nmodel: {provider: p, name: m}\ninstructions: |\n  one\n  two\n';
  expect(parseManifests('f', text.replaceAll('\n', end))).toMatchObject({
    faults: [],
    manifests: [{ spec: { instructions: 'one\ntwo\n' } }],
  });
});

test('a variable is not taken for the value of a Secret', () => {
  expect(parseManifests('f', 'kind: Secret\nname: s\nvalue: ${KEY}').faults).toEqual([
    'f:3: value: variables are not expanded; use fromEnv',
  ]);
});

test('a printed manifest reads back as the same spec', async () => {
  const texts = fc
    .array(fc.constantFrom(...Array.from('a :#-"\'\\\n\r\t\0é💥|'), '---', 'null'))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(texts, (instructions) => {
      const spec = { instructions, model: { provider: 'p', name: '1.0' } };
      expect(parseManifests('f', manifestText(kindNamed('agent'), 'a', spec)).manifests[0]?.spec).toEqual(
        spec,
      );
    }),
    { seed: 1 },
  );
});
