import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import type { Case, Service } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { unique } from '../core/lists.ts';
import { isReservedVariable } from '../core/reserved-variables.ts';
import { suggestion } from '../core/suggestion.ts';
import { shownPath } from '../files/paths.ts';
import { readText } from '../files/read-text.ts';
import { findingIds } from './bundled-findings.ts';
import type { WrittenSettings } from './settings-schema.ts';
import { isTextInSettings, SETTING_EXAMPLES, settingsSchema } from './settings-schema.ts';
import type { Source } from './validate.ts';
import { validate } from './validate.ts';
import { YamlFile } from './yaml-file.ts';

export const SETTINGS_FILES = ['parity.yaml', 'parity.yml'];

export type Settings = Partial<
  Pick<Case, 'agent' | 'env' | 'variables' | 'envFile' | 'rename' | 'volatile' | 'accept' | 'services'>
>;

/** Reads a suite's parity.yaml, if it has one. */
export function readSettings(folder: string): Settings {
  const [file, second] = SETTINGS_FILES.map((name) => join(folder, name)).filter((each) => existsSync(each));
  if (!file) return {};
  if (second)
    throw new InputError(`${shownPath(file)}: ${shownPath(second)} also holds settings.\nMerge them into one file.`);
  const source = new YamlFile(file);
  const examples = { '': 'agent: {py: PATH, ts: PATH}', ...SETTING_EXAMPLES };
  return settingsFrom(source, validate(source, source.read(isTextInSettings) ?? {}, settingsSchema, examples), folder);
}

/** Checks the settings that were written in parity.yaml or in a case, and finds the files that they name. */
export function settingsFrom(source: Source, written: WrittenSettings, folder: string): Settings {
  const { agent, env = [], envFile, rename, volatile, accept, services } = written;
  const entries = Array.isArray(env) ? env.map((name) => [name, null] as const) : Object.entries(env);
  const valued = entries.flatMap(([name, value]) => (value === null ? [] : [[name, value] as const]));
  refuseReserved(
    source,
    'env',
    valued.map(([name]) => name),
  );
  refuseReserved(source, 'services', Object.keys(services ?? {}));
  return {
    agent: agent === undefined ? undefined : locateAgent(folder, agent),
    env: entries.flatMap(([name, value]) => (value === null ? name : [])),
    variables: Object.fromEntries(valued),
    envFile: envFile === undefined ? undefined : readEnvFile(source, pathFrom(folder, envFile)),
    rename,
    volatile,
    accept: accept && reasonsIn(source, accept),
    services: services && Object.fromEntries(Object.entries(services).map(([name, each]) => [name, serviceOf(each)])),
  };
}

/** Every key is there, so a spread replaces each setting as it was written. */
type EverySetting = { [Key in keyof Required<Settings>]: Settings[Key] };

/** A case's maps and lists add to the suite's. Only its own `accept` is kept, since the suite's holds for all. */
export function overlaid(suite: Settings, own: Settings): EverySetting & Pick<Case, 'env'> {
  const merged = <Value>(...maps: (Record<string, Value> | undefined)[]) => {
    const all: Record<string, Value> = Object.assign({}, ...maps);
    return Object.keys(all).length > 0 ? all : undefined;
  };
  const passedOn = (suite.env ?? []).filter((name) => !Object.hasOwn(own.variables ?? {}, name));
  const kept = Object.entries(suite.variables ?? {}).filter(([name]) => !own.env?.includes(name));
  // The first route that fits is taken, so a case's own win.
  const services = Object.entries(own.services ?? {}).map(([name, service]): [string, Service] => {
    const shared = suite.services?.[name];
    return [name, Array.isArray(service) && Array.isArray(shared) ? [...service, ...shared] : service];
  });
  const volatile = unique([...(suite.volatile ?? []), ...(own.volatile ?? [])]);
  return {
    agent: own.agent ?? suite.agent,
    env: unique([...passedOn, ...(own.env ?? [])]),
    variables: merged(Object.fromEntries(kept), own.variables),
    envFile: own.envFile ?? suite.envFile,
    rename: merged(suite.rename, own.rename),
    volatile: volatile.length > 0 ? volatile : undefined,
    accept: own.accept,
    services: merged(suite.services, Object.fromEntries(services)),
  };
}

const pathFrom = (folder: string, path: string): string => resolve(folder, path.replaceAll('\\', '/'));

export function locateAgent(folder: string, agent: NonNullable<WrittenSettings['agent']>): Case['agent'] {
  if (typeof agent !== 'string') {
    const [py, js, reference, candidate] = [agent.py, agent.ts, agent.reference, agent.candidate].map(
      (path) => path && pathFrom(folder, path),
    );
    return {
      name: basename(py ?? js ?? candidate ?? 'agent'),
      paths: candidate ? { reference, candidate } : { py, js },
    };
  }
  const base = join(folder, 'agents', 'ts', agent);
  const js = [`${base}.ts`, base].find((path) => existsSync(path)) ?? `${base}.ts`;
  return { name: agent, paths: { py: join(folder, 'agents', 'py', agent), js } };
}

function refuseReserved(source: Source, key: string, names: string[]): void {
  const name = names.find(isReservedVariable);
  if (name)
    throw source.error(
      [key, name],
      `${name} cannot be set, because it holds credentials or keeps runs on the gateway.\nRemove it.`,
    );
}

function readEnvFile(source: Source, file: string): Case['envFile'] {
  if (!existsSync(file))
    throw source.error(
      ['envFile'],
      `there is no file ${shownPath(file)}.\nGive its path from the suite's folder, or remove "envFile".`,
    );
  return { file, variables: parseEnv(readText(file, LIMITS.suiteFileBytes)) };
}

function reasonsIn(source: Source, accept: Record<string, string | null>): Record<string, string> {
  const findings = findingIds();
  const reasons = Object.entries(accept).map(([id, reason]) => {
    if (!findings.includes(id)) {
      const fix =
        suggestion(id, findings) ??
        'Only the id of a framework difference can stand here. A finding marked "new" is accepted by pinning it, with --update-known.';
      throw source.error(['accept', id], `"${id}" is not the id of a framework difference.\n${fix}`);
    }
    if (!reason?.trim())
      throw source.error(
        ['accept', id],
        `"${id}" is accepted without a reason.\nWrite it as:  ${id}: Why this does no harm here.`,
      );
    return [id, reason.trim()];
  });
  return Object.fromEntries(reasons);
}

function serviceOf(written: NonNullable<WrittenSettings['services']>[string]): Service {
  if (!Array.isArray(written)) return written;
  return written.map(({ request, ...reply }) => {
    const [, method = '', path = ''] = /(\S+)\s+([^?]*)/.exec(request) ?? [];
    return { method: method.toUpperCase(), path: path.trim(), ...reply };
  });
}
