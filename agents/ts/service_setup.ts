// Makes services and states as an application's start-up code would. Nothing here connects to anything.

import {
  createSession,
  DatabaseSessionService,
  FileArtifactService,
  GcsArtifactService,
  getArtifactServiceFromUri,
  getSessionServiceFromUri,
  InMemoryArtifactService,
  InMemorySessionService,
  isStateSchemaError,
  LlmAgent,
  mergeStates,
  State,
  trimTempState,
} from '@google/adk';
import { z } from 'zod';
import { rowsTool } from './support/labelled-rows.ts';

interface Service {
  of: 'sessions' | 'artifacts' | 'database' | 'bucket';
  uri?: string;
}

interface Writes {
  value?: Record<string, unknown>;
  delta?: Record<string, unknown>;
  checked?: boolean;
  set?: Record<string, unknown>;
  update?: Record<string, unknown>;
  read?: string[];
}

interface Scopes {
  app?: Record<string, unknown>;
  user?: Record<string, unknown>;
  session?: Record<string, unknown>;
}

const { STORE = '' } = process.env;
const KINDS = {
  InMemorySessionService,
  DatabaseSessionService,
  InMemoryArtifactService,
  FileArtifactService,
  GcsArtifactService,
};
const kindOf = (service: object) => Object.entries(KINDS).find(([, kind]) => service instanceof kind)?.[0];

async function makeService({ of, uri: template }: Service): Promise<unknown> {
  const uri = template?.replace('$HOST', new URL(STORE).host);
  if (of === 'sessions') return kindOf(getSessionServiceFromUri(uri ?? ''));
  if (of === 'artifacts') return kindOf(getArtifactServiceFromUri(uri ?? ''));
  if (of === 'database') return uri ? new DatabaseSessionService(uri).init() : kindOf(new DatabaseSessionService({}));
  return new GcsArtifactService('crates', { apiEndpoint: STORE }).listArtifactKeys({
    appName: 'depot',
    userId: 'kim',
    sessionId: 'a',
  });
}

const STOCK = z.object({ crates: z.number(), label: z.string() });

function writeState({ checked, set = {}, update, read = [], ...row }: Writes) {
  const [value, delta] = [{ ...row.value }, { ...row.delta }];
  const state = new State(value, delta, checked ? STOCK : undefined);
  let forbidden = false;
  try {
    for (const [key, each] of Object.entries(set)) state.set(key, each);
    if (update) state.update(update);
  } catch (error) {
    forbidden = isStateSchemaError(error) && !isStateSchemaError(new TypeError(error.message));
  }
  return {
    forbidden,
    value,
    delta,
    changed: state.hasDelta(),
    whole: state.toRecord(),
    read: read.map((key) => [state.has(key), state.get(key, 'default')]),
  };
}

function mergeScopes({ app, user, session }: Scopes) {
  const { id, appName, userId, state, events, lastUpdateTime } = createSession({
    id: 'a',
    appName: 'depot',
    state: session && mergeStates(app, user, trimTempState(session)),
  });
  return { key: `${appName}/${userId}/${id}`, state: { ...state }, events, updated: lastUpdateTime };
}

export const rootAgent = new LlmAgent({
  name: 'fitter',
  model: 'gemini-2.5-flash',
  instruction: 'Fit out the depot.',
  tools: [
    rowsTool('make_services', 'Makes services from their addresses.', makeService),
    rowsTool('write_states', 'Writes to states of their own.', writeState),
    rowsTool('merge_scopes', 'Makes sessions from scoped states.', mergeScopes),
  ],
});
