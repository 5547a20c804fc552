import { isDeepStrictEqual } from 'node:util';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';

function binary(kind: string, mimeType: string | undefined, base64: string): string {
  return `[${kind} not shown: ${mimeType ?? 'unknown type'}, ${Buffer.byteLength(base64, 'base64')} bytes]`;
}

function blockText(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
    case 'audio':
      return binary(block.type, block.mimeType, block.data);
    case 'resource_link':
      return `[link to ${block.name}: ${block.uri}]${block.description ? ` ${block.description}` : ''}`;
    case 'resource': {
      const { resource } = block;
      return 'text' in resource
        ? `[resource ${resource.uri}]\n${resource.text}`
        : binary(`resource ${resource.uri}`, resource.mimeType, resource.blob);
    }
  }
}

function spells(text: string, value: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}

/** A result as the model reads it. Most servers repeat structured content as text, and it is shown once. */
export function resultText({ content, structuredContent }: CallToolResult): string {
  const parts = content.map(blockText);
  if (structuredContent !== undefined && !parts.some((part) => spells(part, structuredContent))) {
    parts.push(JSON.stringify(structuredContent));
  }
  return parts.join('\n');
}
