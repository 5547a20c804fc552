import type { Options } from './options.ts';
import type { Results } from './report/results.ts';

/** Starts what it needs, adds its samples to `results`, and stops everything again. Throws at a wrong answer. */
export type Scenario = (options: Options, results: Results) => Promise<void>;
