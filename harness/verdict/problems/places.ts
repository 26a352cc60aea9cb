import type { Both } from '../../core/sides.ts';

/** File names for messages, as the user would type them. */
export interface Places {
  caseFile: string;
  agents: Both<string>;
  logs: string;
}
