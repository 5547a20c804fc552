// npm only warns about `engines`, and an older Node would fail later with an error that names no cause.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const required = parseInt(engines.node.replace('>=', ''));
if (parseInt(process.versions.node) < required) {
  console.error(`ambit: Node ${required} or later is needed, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
