import type { Surface } from '../../core/case.ts';
import { asObject, type JsonObject } from '../../core/json.ts';
import { SCRIPT_ENDED, type Stream } from '../../core/observation.ts';
import type { Ids } from '../ids.ts';
import { type ReadEvent, stepsOfEvents } from '../steps.ts';
import type { Step } from '../trace.ts';
import { readTaskEvents } from './a2a.ts';
import { readUiEvents } from './ag-ui.ts';
import { readPartialEvents } from './partial-events.ts';

const READERS: Record<Surface, (items: JsonObject[]) => ReadEvent[]> = {
  run: () => [],
  server: readPartialEvents,
  a2a: readTaskEvents,
  'ag-ui': readUiEvents,
};

/** What a client was streamed, as steps on a branch named after the surface, such as `(a2a)`. */
export function stepsOfStream(via: Surface, { branch, items }: Stream, ids: Ids): Step[] {
  const events = READERS[via](items.map(asObject)).map((read) => ({
    ...read,
    facts: read.facts.filter(({ value }) => value !== SCRIPT_ENDED),
  }));
  return stepsOfEvents(events, ids).map((step) => ({
    ...step,
    outside: via,
    branch: `(${via})${[branch, step.branch].filter(Boolean).join('.')}`,
  }));
}
