import { extname, join, relative, sep } from 'node:path';
import type { z } from 'zod';
import type { Case, Query, Surface } from '../core/case.ts';
import type { Json } from '../core/json.ts';
import { plural, unique } from '../core/lists.ts';
import { CASE_EXAMPLES, caseSchema, isTextInCase } from './case-schema.ts';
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
  const { $schema: _, envFile: _path, model, queries, via, ...fields } = written;
  const { agent, ...settings } = overlaid(suiteSettings, settingsFrom(source, written, suiteFolder));
  if (!agent)
    throw source.error(
      [],
      `"agent" is missing.\nWrite it as:  ${CASE_EXAMPLES.agent}\nIt may also stand in parity.yaml, for all cases.`,
    );
  const surfaces = unique([via].flat());
  checkTurnNumbers(source, written);
  checkSurfaces(source, written, surfaces);
  const asContent = <Content>(reply: string | Content) => (typeof reply === 'string' ? { text: reply } : reply);
  return surfaces.map((surface) => ({
    ...fields,
    ...settings,
    id: id + (surfaces.length > 1 ? `@${surface}` : ''),
    file,
    via: surface,
    agent,
    queries: queries.map(toQuery),
    model: model.map((reply) =>
      typeof reply === 'string' ? { text: reply } : { ...reply, chunks: reply.chunks?.map(asContent) },
    ),
  }));
}

function toQuery(query: Written['queries'][number]): Query {
  if (typeof query === 'string' || Array.isArray(query)) return query;
  if (query.rewind !== undefined) return { rewind: query.rewind };
  return query.fresh === undefined ? [query] : { fresh: [query.fresh].flat() };
}

function checkSurfaces(source: Source, { queries, streaming, metadata }: Written, surfaces: Surface[]): void {
  const beyondText = queries.findIndex((query) => typeof query !== 'string');
  if (beyondText >= 0 && surfaces.includes('run')) {
    throw source.error(
      ['queries', beyondText],
      'a replay file carries only text, so this query cannot go through `adk run`.\nWrite:  via: server',
    );
  }
  if (streaming && !surfaces.includes('server'))
    throw source.error(['streaming'], 'only the server streams.\nWrite:  via: server');
  if (metadata && !surfaces.includes('a2a'))
    throw source.error(['metadata'], 'only an A2A request has metadata.\nWrite:  via: a2a');
}

function checkTurnNumbers(source: Source, { queries, model, expect }: Written): void {
  const ahead = queries.findIndex(
    (query, index) => typeof query === 'object' && 'rewind' in query && Number(query.rewind) > index,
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
