import type { JsonObject } from '../core/json.ts';
import { canonical } from '../core/json.ts';
import { byText, groupBy, uniqueBy } from '../core/lists.ts';
import type { StoredArtifact } from '../core/observation.ts';
import type { Ids } from './ids.ts';
import type { Step } from './trace.ts';

/** Gives each recorded artifact its content. Returns the contents of all that were stored, by name and version. */
export function attachArtifacts(stored: StoredArtifact[], steps: Step[], ids: Ids): JsonObject {
  const byName = [...groupBy(stored, ({ name }) => ids.inText(name))].map(([name, versions]) => {
    const contents = [...groupBy(versions, ({ version }) => version)].map(([version, copies]) => {
      // Several conversations may each store this version, and their ids are random.
      const all = uniqueBy(
        copies.map(({ content }) => ids.inValue(content)),
        canonical,
      ).sort((a, b) => byText(canonical(a), canonical(b)));
      const content = all.length === 1 ? all[0] : all;
      for (const step of steps)
        if (step.kind === 'artifact' && step.name === name && step.value === version) step.details = { content };
      return [version, content];
    });
    return [name, Object.fromEntries(contents)];
  });
  return Object.fromEntries(byName);
}
