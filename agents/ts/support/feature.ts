/**
 * Looks up a feature that adk-js may not have yet, so that the agent compiles today and uses the real thing on the day
 * it appears. The harness recognises this error text as a capability gap. `label` names the gap where the
 * property's own name would not.
 */
export function feature<Feature>(owner: object, name: string, label = name): Feature {
  const found: unknown = Reflect.get(owner, name);
  if (found === undefined) throw new Error(`missing feature: ${label}`);
  return found as Feature;
}
