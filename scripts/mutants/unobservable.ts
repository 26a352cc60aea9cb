import type { Exclusion } from '../measure/exclusions.ts';

/**
 * Code whose only output is a log or telemetry. That no case reaches some code, or that the harness does not compare
 * what it does, is no reason to be listed.
 */
export const UNOBSERVABLE: Exclusion[] = [
  { reason: 'Makes and exports spans', parts: ['telemetry/'] },
  { reason: 'Writes logs', parts: ['utils/logger.js', 'plugins/logging_plugin.js'] },
  { reason: 'Logs a warning when a marked class is used', parts: ['utils/deprecated.js', 'utils/experimental.js'] },
  { reason: 'Names the library in a header, for usage statistics', parts: ['utils/client_labels.js'] },
];
