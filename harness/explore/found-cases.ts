import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Case, Reply, Service } from '../core/case.ts';
import { digestOf } from '../core/digest.ts';
import { plainCopy } from '../core/json.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { caseToYaml } from '../suite/write-case.ts';
import type { Finding } from '../verdict/results.ts';
import { writeTwins } from './agents/write-twins.ts';
import type { Trial } from './trials.ts';

/** Writes findings as an ordinary suite. It never replaces a file from before. */
export class FoundCases {
  private readonly taken = new Set<string>();

  constructor(readonly folder: string) {}

  /** A free id for a case that shows this finding. */
  reserve(finding: Finding, key: string): string {
    const stem = `found/${finding.id.replace(/-[\da-f]{6}$/, '')}-${digestOf(key, 6)}`;
    for (let number = 1; ; number++) {
      const id = number === 1 ? stem : `${stem}-${number}`;
      if (this.taken.has(id) || this.pathsOf(id).some((path) => existsSync(path))) continue;
      this.taken.add(id);
      return id;
    }
  }

  fileOf(id: string): string {
    return join(this.folder, 'cases', `${id}.yaml`);
  }

  /** The case's file, and the twins that it may have. */
  pathsOf(id: string): string[] {
    const name = agentNameOf(id);
    return [this.fileOf(id), join(this.folder, 'agents', 'py', name), join(this.folder, 'agents', 'ts', `${name}.ts`)];
  }

  write({ scenario: { testCase, plan }, known }: Trial, finding: Finding): void {
    const { id, via, streaming, store, a2aExecutor, handover, state, mcp, peer, expect } = testCase;
    const accepted = known
      .filter((each) => each.framework && !each.accepted)
      .map((each) => [each.id, 'Known, and not what this case is about.']);
    const written = {
      about: finding.title,
      agent: plan ? writeTwins(plan, this.folder, agentNameOf(id)).name : this.pathsOfAgent(testCase),
      ...{ via, streaming: streaming || undefined, store, a2aExecutor, mcp, peer },
      ...this.settingsOf(testCase),
      accept: unlessEmpty(Object.fromEntries(accepted)),
      state: unlessEmpty(state),
      expect: unlessEmpty(expect),
      queries: handover
        ? (testCase.queries as unknown[]).toSpliced(handover.after, 0, { handoverFrom: handover.from })
        : testCase.queries,
      model: testCase.model.map((reply) => asWritten(reply, testCase)),
    };
    writeAtomically(this.fileOf(id), caseToYaml(plainCopy(written)));
  }

  private pathsOfAgent({ agent: { paths } }: Case): object {
    const entries = Object.entries(paths).filter(([, path]) => path);
    return Object.fromEntries(
      entries.map(([key, path]) => [key === 'js' ? 'ts' : key, relative(this.folder, path) || '.']),
    );
  }

  private settingsOf({ env, variables, envFile, rename, volatile, services }: Case): object {
    return {
      env: unlessEmpty({ ...Object.fromEntries(env.map((name) => [name, null])), ...variables }),
      envFile: envFile && relative(this.folder, envFile.file),
      rename,
      volatile,
      services:
        services && Object.fromEntries(Object.entries(services).map(([name, service]) => [name, routesOf(service)])),
    };
  }
}

const agentNameOf = (id: string): string => id.replace('found/', '').replaceAll('-', '_');

const unlessEmpty = (map: object): object | undefined => (Object.keys(map).length > 0 ? map : undefined);

const routesOf = (service: Service): object =>
  Array.isArray(service)
    ? service.map(({ method, path, ...reply }) => ({ request: `${method} ${path}`, ...reply }))
    : service;

/** Without the conditions that all replies meet. */
function asWritten({ turn, when, calls, ...content }: Reply, { queries, model }: Case): Reply {
  const written = calls?.map(({ call, args = {} }) => ({ call, args: unlessEmpty(args) && args }));
  return {
    turn: queries.length > 1 ? turn : undefined,
    when: model.some((other) => other.when !== when) ? when : undefined,
    ...content,
    ...(written?.length === 1 ? written[0] : { calls: written }),
  };
}
