import { dirname, extname, join, relative, sep } from 'node:path';
import type { z } from 'zod';
import type { A2aExecutor, Case, Handover, Surface } from '../core/case.ts';
import type { Json } from '../core/json.ts';
import { plural, unique } from '../core/lists.ts';
import { CASE_EXAMPLES, caseSchema, isTextInCase } from './case-schema.ts';
import { checkCarried, isHandover, readQueries } from './read-queries.ts';
import type { Settings } from './settings.ts';
import { overlaid, settingsFrom } from './settings.ts';
import { type Source, validate } from './validate.ts';
import { YamlFile } from './yaml-file.ts';

export function caseIdOf(suiteFolder: string, file: string): string {
  const path = relative(join(suiteFolder, 'cases'), file);
  // macOS stores accented file names decomposed, while people type and pin them composed.
  return path.slice(0, -extname(path).length).split(sep).join('/').normalize();
}

type Written = z.infer<typeof caseSchema>;

/** A file that lists several surfaces gives one case for each, with an id such as `confirmations/approve@a2a`. */
export function readCases(suiteFolder: string, file: string, settings: Settings = {}): Case[] {
  const source = new YamlFile(file);
  return casesFrom(source, source.read(isTextInCase), suiteFolder, { id: caseIdOf(suiteFolder, file), file }, settings);
}

/** Validates what was written, in a file or in a program, and gives a case for each of its surfaces. */
export function casesFrom(
  source: Source,
  value: Json,
  suiteFolder: string,
  { id, file }: Pick<Case, 'id' | 'file'>,
  suiteSettings: Settings,
): Case[] {
  const written = validate(source, value, caseSchema, CASE_EXAMPLES);
  const {
    $schema: _,
    envFile: _path,
    model,
    queries: writtenQueries,
    store,
    via,
    a2aExecutor = 'legacy',
    ...fields
  } = written;
  const { agent, ...settings } = overlaid(suiteSettings, settingsFrom(source, written, suiteFolder));
  if (!agent)
    throw source.error(
      [],
      `"agent" is missing.\nWrite it as:  ${CASE_EXAMPLES.agent}\nIt may also stand in parity.yaml, for all cases.`,
    );
  const surfaces = unique([via].flat());
  const turns = readQueries(source, writtenQueries, file ? dirname(file) : suiteFolder);
  checkTurnNumbers(source, written);
  checkCarried(source, writtenQueries, surfaces);
  checkSurfaces(source, written, surfaces);
  if (turns.handover) checkHandover(source, { ...written, rename: settings.rename }, surfaces, turns.handover);
  const asContent = <Content>(reply: string | Content) => (typeof reply === 'string' ? { text: reply } : reply);
  const cases = surfaces.map(
    (surface): Case => ({
      ...fields,
      ...settings,
      id: id + (surfaces.length > 1 ? `@${surface}` : ''),
      file,
      via: surface,
      agent,
      ...turns,
      ...(store === 'postgres' && surface !== 'run' && { store }),
      model: model.map((reply) =>
        typeof reply === 'string' ? { text: reply } : { ...reply, chunks: reply.chunks?.map(asContent) },
      ),
    }),
  );
  return cases.flatMap((each) => (each.via === 'a2a' ? forExecutors(each, unique([a2aExecutor].flat())) : each));
}

/** The legacy executor's case keeps its id, so that adding the other leaves pins and baselines as they are. */
function forExecutors(testCase: Case, executors: A2aExecutor[]): Case[] {
  const id = testCase.id + (executors.length > 1 ? '@new-executor' : '');
  return executors.map((a2aExecutor) => (a2aExecutor === 'new' ? { ...testCase, id, a2aExecutor } : testCase));
}

function checkSurfaces(
  source: Source,
  { streaming, metadata, store, a2aExecutor }: Written,
  surfaces: Surface[],
): void {
  if (store === 'postgres' && surfaces.every((surface) => surface === 'run'))
    throw source.error(['store'], 'only a server keeps its sessions in a database.\nWrite:  via: server');
  if (streaming && !surfaces.includes('server'))
    throw source.error(['streaming'], 'only the server streams.\nWrite:  via: server');
  if (metadata && !surfaces.includes('a2a'))
    throw source.error(['metadata'], 'only an A2A request has metadata.\nWrite:  via: a2a');
  if (a2aExecutor && !surfaces.includes('a2a'))
    throw source.error(['a2aExecutor'], 'only the A2A server has executors.\nWrite:  via: a2a');
}

function checkHandover(
  source: Source,
  { queries, store, rename }: Written,
  surfaces: Surface[],
  { after }: Handover,
): void {
  const refuse = (cause: string, index = after) => source.error(['queries', index], cause);
  if (surfaces.includes('server') && store !== 'postgres')
    throw refuse('a session in memory ends with its server, so it cannot be handed over.\nWrite:  store: postgres');
  if (rename)
    throw refuse(
      'a stored session keeps the old names, so "rename" cannot hold across a hand-over.\nSet "rename" only in the other cases.',
    );
  const texts = queries.map((query) => (typeof query === 'object' && 'text' in query ? query.text : query));
  const untypable = texts.findIndex(
    (text, index) => index > after && typeof text === 'string' && /\p{Cc}|^\s*(exit)?$/u.test(text),
  );
  if (surfaces.includes('run') && untypable >= 0)
    throw refuse(
      '`adk run --resume` reads each turn from one line, and ends at "exit".\nReword it, or write:  via: server',
      untypable,
    );
}

function checkTurnNumbers(source: Source, { queries: written, model, expect }: Written): void {
  const queries = written.filter((query) => !isHandover(query));
  const ahead = written.findIndex(
    (query) => typeof query === 'object' && 'rewind' in query && Number(query.rewind) > queries.indexOf(query),
  );
  if (ahead >= 0) throw source.error(['queries', ahead], 'only an earlier turn can be rewound.\nCount turns from 1.');
  const mentions = [
    ...model.map((reply, index) => ({
      turn: String((typeof reply !== 'string' && reply.turn) || 1),
      keys: ['model', index, 'turn'],
    })),
    ...Object.keys(expect.turns ?? {}).map((turn) => ({ turn, keys: ['expect', 'turns', turn] })),
  ];
  const wrong = mentions.find(({ turn }) => !/^[1-9]\d*$/.test(turn) || Number(turn) > queries.length);
  if (wrong) {
    throw source.error(
      wrong.keys,
      `there is no turn ${wrong.turn}: the case has ${plural(queries.length, 'turn')}.\nCount turns from 1.`,
    );
  }
}
