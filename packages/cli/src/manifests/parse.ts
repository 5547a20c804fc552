import { fieldErrors, Name, type FieldError } from '@ambit/contracts';
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type Document,
  type YAMLError,
} from 'yaml';
import { z } from 'zod';
import { findKind, KIND_NAMES, type Kind } from '../resources/kinds.ts';
import { bodyFields, manifestField, SecretSource } from './form.ts';

export interface Manifest {
  kind: Kind;
  name: string;
  /** The body of the PUT, or for a Secret its `SecretSource`. */
  spec: object;
  /** Words a fault as `file:line: field: message`. */
  locate(fault: FieldError): string;
}

export interface Parsed {
  manifests: Manifest[];
  faults: string[];
}

const Head = z.object({
  kind: z.string().refine(findKind, `must be one of ${KIND_NAMES}`),
  name: Name,
});

/** Where a field is written, or else the nearest one around it. */
function offsetOf(root: unknown, field: string): number {
  let node = root;
  let offset = (isNode(root) && root.range?.[0]) || 0;
  for (const step of field.match(/[^.[\]"]+/g) ?? []) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark) && mark.range) offset = mark.range[0];
  }
  return offset;
}

function check(value: unknown, locate: Manifest['locate']): Manifest | FieldError[] {
  const head = Head.safeParse(value);
  if (!head.success) return fieldErrors(head.error, '');
  const kind = findKind(head.data.kind)!;
  const { kind: _kind, name: _name, $schema: _schema, ...body } = value as Record<string, unknown>;
  const hasOwnKind = bodyFields(kind).includes('kind');
  const { type, ...rest } = body;
  const spec = (kind.isWriteOnly ? SecretSource : kind.spec).safeParse(
    hasOwnKind ? { ...rest, kind: type } : body,
  );
  if (spec.success) return { kind, name: head.data.name, spec: spec.data, locate };
  return fieldErrors(spec.error, '').map(({ field, message }) => ({ field: manifestField(field), message }));
}

/** The parser's own messages can quote the text, which in a Secret is a credential. */
function syntaxFault(
  { code, message, pos }: Pick<YAMLError, 'code' | 'message' | 'pos'>,
  text: string,
  isSecret: boolean,
): string {
  if (code === 'DUPLICATE_KEY' && /^"?kind\b/.test(text.slice(pos[0], pos[0] + 6)))
    return 'kind: is given twice; put "---" between resources, and write a Provider\'s own kind as "type"';
  return isSecret ? `not valid YAML or JSON (${code})` : message;
}

/** JSON is read as the YAML that it also is. A document is one resource, or a list of them. */
export function parseManifests(file: string, source: string): Parsed {
  // YAML counts a lone carriage return as a line break, and the parser does not.
  const text = source.replaceAll(/\r(?!\n)/g, '\n');
  const lineCounter = new LineCounter();
  const at = (offset: number, message: string): string =>
    `${file}:${lineCounter.linePos(offset).line}: ${message}`;
  const parsed: Parsed = { manifests: [], faults: [] };

  function read(document: Document.Parsed): void {
    const isSecret = /kind\W+secret/i.test(text.slice(document.range[0], document.range[2]));
    // What follows a document's first syntax error is mostly its echo.
    const [error] = [...document.errors, ...document.warnings];
    if (error) return void parsed.faults.push(at(error.pos[0], syntaxFault(error, text, isSecret)));
    let content: unknown;
    try {
      // As JSON, which is what the API will be sent. This also refuses an alias that contains itself.
      content = JSON.parse(JSON.stringify(document.toJS()));
    } catch (cause) {
      const fault = {
        code: 'BAD_ALIAS',
        message: (cause as Error).message.split('\n')[0]!,
        pos: [0, 0],
      } satisfies Partial<YAMLError>;
      return void parsed.faults.push(at(document.range[0], syntaxFault(fault, text, isSecret)));
    }
    if (content === null) return;
    const { contents } = document;
    for (const [index, node] of (isSeq(contents) ? contents.items : [contents]).entries()) {
      const locate = ({ field, message }: FieldError): string =>
        at(offsetOf(node, field), field ? `${field}: ${message}` : message);
      const result = check(isSeq(contents) ? (content as unknown[])[index] : content, locate);
      if (Array.isArray(result)) parsed.faults.push(...result.map(locate));
      else parsed.manifests.push(result);
    }
  }

  for (const document of parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    logLevel: 'error',
  }))
    read(document);
  return parsed;
}
