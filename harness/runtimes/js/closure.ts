import { Session } from 'node:inspector';

const HANDED = 'adkParityClosure';

/** The values of the outer variables that a function names. Only the inspector can see those that a module keeps to itself. */
export function valuesNamedBy(code: unknown): unknown[] {
  const handed: { code: unknown; scopes: Record<string, unknown>[] } = { code, scopes: [] };
  const session = new Session();
  Reflect.set(globalThis, HANDED, handed);
  session.connect();
  // Within one thread, the inspector answers before `post` returns.
  session.post('Runtime.evaluate', { expression: `${HANDED}.code` }, (_error, { result: { objectId = '' } }) =>
    session.post('Runtime.getProperties', { objectId, ownProperties: true }, (_error, { internalProperties }) =>
      session.post('Runtime.callFunctionOn', {
        objectId: internalProperties?.find(({ name }) => name === '[[Scopes]]')?.value?.objectId,
        functionDeclaration: `function () { ${HANDED}.scopes = Array.from(this, (scope) => scope.object); }`,
      }),
    ),
  );
  session.disconnect();
  Reflect.deleteProperty(globalThis, HANDED);
  // The last scope is the global one.
  const scopes = handed.scopes.slice(0, -1);
  const names = new Set(String(code).match(/(?<![\w$.])[A-Za-z_$][\w$]*/g));
  return [...names].map((name) => scopes.find((scope) => Object.hasOwn(scope, name))?.[name]);
}
