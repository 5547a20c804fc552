// A Run's id begins with the millisecond of its creation, so a range of times is a range of ids.
import { v7 as uuidv7 } from 'uuid';

const LAST_MS = 2 ** 48 - 1;

export function newRunId(): { id: string; createdAt: string } {
  const id = uuidv7();
  return { id, createdAt: new Date(Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16)).toISOString() };
}

/** Above the id of every Run created before that millisecond, and below all others. */
export function firstIdAt(ms: number): string {
  return Math.min(Math.max(ms, 0), LAST_MS).toString(16).padStart(12, '0').padEnd(32, '0');
}
