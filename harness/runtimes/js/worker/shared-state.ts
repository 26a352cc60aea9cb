import { createRequire } from 'node:module';

const BUILT_INS = [
  'child_process',
  'crypto',
  'events',
  'fs',
  'fs/promises',
  'http',
  'https',
  'net',
  'os',
  'path',
  'timers',
  'util',
];

// The worker sets these for each run, and Node keeps its own books in the others.
const UNWATCHED = new Set<unknown>([process.env, process.argv, Reflect.get(process, 'moduleLoadList'), performance]);

// The first api_server registers its tracing here, for good. Later runs only add spans to it, which nothing reads.
const SERVER_TRACING = Symbol.for('opentelemetry.js.api.1');

/** What all runs in one worker share: globals, built-in modules, and the runtime's own classes and registries. */
export class SharedState {
  private readonly snapshots = new Map<object, unknown[]>();

  constructor(runtimeExports: object) {
    // Several globals are loaded on first use, which must not look like an agent's doing.
    globals();
    const require = createRequire(import.meta.url);
    const builtIns = BUILT_INS.map((name): object => require(`node:${name}`));

    this.watch([globalThis], 2);
    this.watch(
      Object.values(runtimeExports).filter((value) => value instanceof Object),
      1,
    );
    this.watch([...builtIns, ...Object.values(Reflect.get(process, '_events')).filter(Array.isArray)], 0);
  }

  hasChanged(): boolean {
    for (const [object, before] of this.snapshots) {
      const now = contentsOf(object);
      if (now.length !== before.length || now.some((item, index) => !Object.is(item, before[index]))) return true;
    }
    return false;
  }

  private watch(objects: object[], depth: number): void {
    const fresh = objects.filter(
      (object) => !this.snapshots.has(object) && !UNWATCHED.has(object) && !isSchema(object),
    );
    for (const object of fresh) this.snapshots.set(object, contentsOf(object));
    if (depth === 0) return;
    const children = fresh.flatMap((object) =>
      object === globalThis ? globals() : (this.snapshots.get(object) ?? []),
    );
    // Below the first level, plain methods are many and hold no state.
    this.watch(
      children.filter(
        (child): child is object =>
          (typeof child === 'object' && child !== null) || (typeof child === 'function' && depth > 1),
      ),
      depth - 1,
    );
  }
}

// A zod schema never changes its meaning, but adds methods to itself on first use.
const isSchema = (object: object): boolean => Object.hasOwn(object, '_zod');

// Under symbols, Node and libraries keep things that change in every run, such as the pool of connections.
const globals = (): unknown[] => Object.getOwnPropertyNames(globalThis).map((key) => Reflect.get(globalThis, key));

function contentsOf(object: object): unknown[] {
  const contents: unknown[] =
    object instanceof Map || object instanceof Set ? [...object.keys(), ...object.values()] : [];
  for (const key of Reflect.ownKeys(object)) {
    if (key === SERVER_TRACING) continue;
    const descriptor = Reflect.getOwnPropertyDescriptor(object, key);
    contents.push(key, descriptor?.get ?? descriptor?.value);
  }
  return contents;
}
