// Puts the same rows to an artifact service in memory and to one on files, which a row can also damage.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  BaseAgent,
  type BaseArtifactService,
  type Event,
  FileArtifactService,
  InMemoryArtifactService,
  InMemorySessionService,
  type InvocationContext,
  LlmAgent,
  Runner,
  type SessionArtifactService,
} from '@google/adk';
import type { Part } from '@google/genai';
import { rowsTool } from './support/labelled-rows.ts';

interface Row {
  do: 'save' | 'load' | 'names' | 'delete' | 'versions' | 'records' | 'record';
  app?: string;
  user?: string;
  /** Null stands for no session. */
  session?: string | null;
  name?: string;
  version?: number;
  part?: Part;
  custom?: Record<string, unknown>;
  /** Adds a record's media type and address. */
  full?: boolean;
  /** Goes through the service that an invocation of that session is given. */
  scoped?: boolean;
  /** Uses a service on the copy of the folder. */
  copy?: boolean;
}

interface Chore {
  do: 'write' | 'remove' | 'copy';
  /** The end of an existing path. */
  at: string;
  below?: string;
  text?: string;
}

type Version = Awaited<ReturnType<BaseArtifactService['getArtifactVersion']>>;

class Borrower extends BaseAgent {
  service?: SessionArtifactService;

  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    this.service = context.artifactService;
    yield* [];
  }

  protected runLiveImpl(context: InvocationContext) {
    return this.runAsyncImpl(context);
  }
}

const keyOf = ({ app = 'museum', user = 'kim', session = 'monday' }: Row) => ({
  appName: app,
  userId: user,
  sessionId: session ?? '',
});

async function scopedBy(artifactService: BaseArtifactService, row: Row): Promise<SessionArtifactService | undefined> {
  const { appName, ...ids } = keyOf(row);
  const agent = new Borrower({ name: 'borrower' });
  const sessionService = new InMemorySessionService();
  await sessionService.createSession(keyOf(row));
  const runner = new Runner({ appName, agent, artifactService, sessionService });
  for await (const _ of runner.runAsync({ ...ids, newMessage: { role: 'user', parts: [{ text: 'Lend it.' }] } }));
  return agent.service;
}

async function answer(service: BaseArtifactService, row: Row): Promise<unknown> {
  const scoped = row.scoped ? await scopedBy(service, row) : undefined;
  const filename = row.name?.replace('$FOLDER', folder()) ?? '';
  const [key, file] = [keyOf(row), { filename, version: row.version }];
  const shown = (record: Version) =>
    record && {
      version: record.version,
      custom: record.customMetadata ?? {},
      ...(row.full && {
        type: record.mimeType ?? 'none',
        address: record.canonicalUri?.split('/users/').at(-1) ?? 'none',
      }),
    };
  switch (row.do) {
    case 'save': {
      const request = { filename, artifact: row.part ?? {}, customMetadata: row.custom };
      return scoped ? scoped.saveArtifact(request) : service.saveArtifact({ ...key, ...request });
    }
    case 'load':
      return scoped ? scoped.loadArtifact(file) : service.loadArtifact({ ...key, ...file });
    case 'names':
      return scoped ? scoped.listArtifactKeys() : service.listArtifactKeys(key);
    case 'delete':
      return scoped ? scoped.deleteArtifact(filename) : service.deleteArtifact({ ...key, filename });
    case 'versions':
      return scoped ? scoped.listVersions(filename) : service.listVersions({ ...key, filename });
    case 'records':
      return (
        await (scoped ? scoped.listArtifactVersions(filename) : service.listArtifactVersions({ ...key, filename }))
      ).map(shown);
    case 'record':
      return shown(await (scoped ? scoped.getArtifactVersion(file) : service.getArtifactVersion({ ...key, ...file })));
  }
}

let made: string | undefined;
function folder(): string {
  made ??= mkdtempSync(join(tmpdir(), 'shelves-'));
  return made;
}

function tamper({ do: chore, at, below = '', text = '' }: Chore): void {
  const root = join(folder(), 'first');
  if (chore === 'copy') {
    cpSync(root, join(folder(), 'copy'), { recursive: true });
    return;
  }
  const found = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((each) => each.endsWith(`/${at}`));
  if (!found) throw new Error(`No path ends in ${at}.`);
  const path = join(root, found, below);
  if (chore === 'remove') rmSync(path, { recursive: true });
  else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

const memory = new InMemoryArtifactService();
const files = ({ copy }: Row) =>
  new FileArtifactService(copy ? pathToFileURL(join(folder(), 'copy')).href : join(folder(), 'first'));

export const rootAgent = new LlmAgent({
  name: 'curator',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the shelves.',
  tools: [
    rowsTool<Row>('in_memory', 'Uses a service in memory.', (row) => answer(memory, row)),
    rowsTool<Row>('on_files', 'Uses a service on files.', (row) => answer(files(row), row)),
    rowsTool<Chore>('by_hand', "Changes the service's files.", tamper),
  ],
  afterAgentCallback: () => {
    rmSync(folder(), { recursive: true, force: true });
    return undefined;
  },
});
