// Takes both agents through scenario.json on their own `adk` commands, and prints what each did. See ISSUE.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startModel, startService } from './stub-model.mjs';

/**
 * @typedef {Record<string, any>} Data
 * @typedef {{ command: string[], agent: string, env: Data, flags: string[] }} Staged
 * @typedef {(args: string[]) => { ended: Promise<unknown[]>, log: () => string, stop: () => void }} Start
 * @typedef {{ lines: string[], events: Data[], state?: Data }} Outcome
 */

const here = dirname(fileURLToPath(import.meta.url));
const scenario = JSON.parse(readFileSync(join(here, 'scenario.json'), 'utf8'), (_, value) =>
  typeof value === 'string' ? value.replaceAll(/\{env:(\w+)\}/g, (text, name) => process.env[name] ?? text) : value,
);
const unset = scenario.envFromShell.filter((/** @type {string} */ name) => process.env[name] === undefined);
if (unset.length > 0) {
  console.error(`The agents need these variables, which are not set: ${unset.join(', ')}`);
  process.exit(2);
}

for (const [index, side] of scenario.sides.entries()) {
  const own = join(here, side.folder, side.language === 'py' ? '.venv' : '');
  const work = realpathSync(mkdtempSync(join(tmpdir(), 'adk-repro-')));
  try {
    const installation = resolve(process.argv[2 + index] ?? own);
    const { lines, ...raw } = await play(side, installation, work);
    mkdirSync(join(here, 'results'), { recursive: true });
    const shown = lines.join('\n').replaceAll(work, '.').replaceAll(installation, '.');
    writeFileSync(join(here, 'results', `${side.folder}.json`), JSON.stringify({ shown, ...raw }, null, 2));
    console.log(`== ${side.name} ==\n${shown}\n`);
  } catch (error) {
    console.error(`${side.name} did not run: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 2;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** @param {Data} side @param {string} installation @param {string} work */
async function play(side, installation, work) {
  // The commands write beside the agent, so they get a copy.
  const filter = (/** @type {string} */ path) => !['.venv', 'node_modules'].includes(basename(path));
  cpSync(join(here, side.folder), work, { recursive: true, filter });
  const staged = await (side.language === 'py' ? stagePython : stageJs)(side, installation, work);
  /** @type {Data[][]} */
  const [modelRequests = [], serviceRequests = []] = [];
  /** @type {Data} */
  const env = { PATH: process.env.PATH, HOME: work, NO_COLOR: '1', ...staged.env, ...scenario.env };
  for (const name of scenario.envFromShell) env[name] = process.env[name];
  for (const [name, replies] of Object.entries(side.services)) env[name] = await startService(replies, serviceRequests);
  if (scenario.mcp)
    env.PARITY_MCP_COMMAND = JSON.stringify([
      process.execPath,
      ...scenario.mcp.map((/** @type {string} */ file) => join(here, file)),
    ]);
  const model = await startModel(side.replies, modelRequests);
  Object.assign(env, { GOOGLE_API_KEY: 'dummy', GEMINI_API_KEY: 'dummy', GOOGLE_GENAI_USE_VERTEXAI: '0' });
  Object.assign(env, { GOOGLE_GEMINI_BASE_URL: model, GOOGLE_VERTEX_BASE_URL: model });
  Object.assign(env, { METADATA_SERVER_DETECTION: 'none', NO_GCE_CHECK: 'true' });

  let log = '';
  /** @type {Start} */
  const start = (args) => {
    const [program = '', ...leading] = staged.command;
    const child = spawn(program, [...leading, ...args, ...staged.flags], {
      cwd: work,
      env,
      timeout: scenario.timeoutSeconds * 1000,
      killSignal: 'SIGKILL',
    });
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        log += text;
      });
    child.stdin.end();
    return { ended: once(child, 'close'), log: () => log, stop: () => child.kill('SIGKILL') };
  };
  const { lines, events, state } = await (scenario.via === 'run' ? replay : serve)(side, staged.agent, start, work);
  if (state) lines.push(`state: ${JSON.stringify(state)}`);
  lines.push(`model requests: ${modelRequests.length}`);
  if (scenario.showsRequests) lines.push(...modelRequests.flatMap(describeRequest));
  lines.push(...serviceRequests.map((each) => `service request: ${JSON.stringify(each)}`));
  return { lines, events, state, modelRequests, log };
}

/** @type {(side: Data, environment: string, work: string) => Promise<Staged>} */
async function stagePython(side, environment, work) {
  const command = ['python', 'adk'].map((name) => join(environment, 'bin', name));
  if (!command.every(existsSync)) throw new Error(`${environment} has no adk command. Follow the steps in ISSUE.md.`);
  const roots = side.importRoots.map((/** @type {string} */ root) => join(work, root));
  const PYTHONPATH = [...roots, process.env.PYTHONPATH ?? []].flat().join(delimiter);
  return {
    command,
    agent: join(work, side.agent),
    env: { PYTHONPATH, PYTHONUNBUFFERED: '1', PYTHONUTF8: '1' },
    flags: [],
  };
}

/**
 * The command's own bundling takes seconds, and renames functions after which ADK names tools.
 * @type {(side: Data, project: string, work: string) => Promise<Staged>}
 */
async function stageJs(side, project, work) {
  const devtools = join(project, 'node_modules', '@google', 'adk-devtools');
  if (!existsSync(devtools)) throw new Error(`${project} has no adk command. Follow the steps in ISSUE.md.`);
  symlinkSync(join(project, 'node_modules'), join(work, 'node_modules'));
  const manifest = realpathSync(join(devtools, 'package.json'));
  const agent = join(work, dirname(side.agent), `${side.app}.mjs`);
  await createRequire(manifest)('esbuild').build({
    entryPoints: [join(work, side.agent)],
    outfile: agent,
    ...{ bundle: true, platform: 'node', format: 'esm', target: 'node20', keepNames: true, allowOverwrite: true },
    external: ['@google/adk', '@google/genai', 'zod'],
    nodePaths: process.env.NODE_PATH?.split(delimiter),
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  const command = [process.execPath, join(devtools, JSON.parse(readFileSync(manifest, 'utf8')).bin.adk)];
  return { command, agent, env: {}, flags: ['--compile', 'false', '--bundle', 'false'] };
}

/** @type {(side: Data, agent: string, start: Start, work: string) => Promise<Outcome>} */
async function replay({ language, version, state, turns }, agent, start, work) {
  const [input, saved] = [join(work, 'replay.json'), join(work, 'saved')];
  writeFileSync(input, JSON.stringify({ state, queries: turns.map((/** @type {Data} */ turn) => turn.parts[0].text) }));
  // adk-js before 2.0 takes only relative paths, and like adk-python it saves below the agent's own path.
  const isOldJs = language === 'js' && Number.parseInt(version, 10) < 2;
  const stem = relative(language === 'py' || isOldJs ? agent : dirname(agent), saved);
  const save = language === 'py' ? ['--save_session'] : ['--save_session', 'true'];
  const cli = start(['run', relative(work, agent), '--replay', 'replay.json', ...save, '--session_id', stem]);
  const [code] = await cli.ended;
  if (!existsSync(`${saved}.session.json`))
    return {
      lines: [
        `adk run ${code === null ? 'timed out' : `exited with ${code}`}, and saved no session:`,
        ...lastLines(cli.log()),
      ],
      events: [],
    };
  const session = JSON.parse(readFileSync(`${saved}.session.json`, 'utf8'));
  return { lines: session.events.flatMap(describe), events: session.events, state: session.state };
}

/** @type {(side: Data, agent: string, start: Start, work: string) => Promise<Outcome>} */
async function serve(side, agent, start, work) {
  const isPython = side.language === 'py';
  const storage = ['--artifact_service_uri', `file://${join(work, 'artifacts')}`];
  const own = isPython ? [dirname(agent), '--no-reload', '--session_service_uri', 'memory://'] : [agent];
  const a2a = scenario.via === 'a2a' ? (isPython ? ['--a2a'] : ['--a2a', 'true']) : [];
  const server = start([
    'api_server',
    ...own,
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    ...(side.storesArtifacts ? storage : []),
    ...a2a,
  ]);
  let hasEnded = false;
  server.ended.then(() => {
    hasEnded = true;
  });
  const address = () => /(?:running on|access at) (http:\/\/127\.0\.0\.1:[1-9]\d*)\D/.exec(server.log())?.[1];
  while (!address() && !hasEnded) await sleep(50);

  /** @type {Outcome} */
  const outcome = { lines: [], events: [] };
  try {
    await converse(side, address() ?? '', outcome);
    // adk-python tells a client only that it failed, and writes the cause to its log.
    if (outcome.lines.some((line) => line.includes('HTTP 500')))
      outcome.lines.push('The log ends:', ...lastLines(server.log()));
  } catch {
    outcome.lines.push('The server gave no answer:', ...lastLines(server.log()));
  }
  server.stop();
  await server.ended;
  return outcome;
}

/** @type {(side: Data, url: string, outcome: Outcome) => Promise<void>} */
async function converse({ app, language, state, turns }, url, outcome) {
  const { lines } = outcome;
  /** @type {(method: string, path: string, body?: unknown) => Promise<{ status: number, text: string }>} */
  const request = async (method, path, body) => {
    const headers = { 'content-type': 'application/json', ...scenario.headers };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, text: await response.text() };
  };
  /** @type {(opening: Data) => Promise<Data>} */
  const open = async ({ user = 'user', state: first = state }) => {
    // An A2A server keeps a conversation under its context's id.
    const id = scenario.via === 'a2a' ? crypto.randomUUID() : '';
    const userId = id ? `A2A_USER_${id}` : user;
    const sessions = `/apps/${app}/users/${encodeURIComponent(userId)}/sessions`;
    const made = await request(
      'POST',
      id ? `${sessions}/${id}` : sessions,
      id && language === 'py' ? first : { state: first },
    );
    const sessionId = JSON.parse(made.text).id;
    return { userId, sessionId, path: `${sessions}/${sessionId}`, events: [] };
  };
  /** @type {(thread: Data, turn: Data) => Promise<void>} */
  const send = async (thread, { parts, stateDelta }) => {
    const { userId, sessionId } = thread;
    const message = parts.map((/** @type {Data} */ part) => withCallId(part, thread.events));
    const body = { appName: app, userId, sessionId, newMessage: { role: 'user', parts: message }, stateDelta };
    const { status, text } = await (scenario.via === 'a2a'
      ? request('POST', await a2aEndpoint(), a2aRequest(thread, message))
      : request('POST', scenario.streaming ? '/run_sse' : '/run', { ...body, streaming: scenario.streaming }));
    if (status !== 200) lines.push(`  HTTP ${status}: ${text}`);
    thread.taskId = undefined;
    for (const [, data = ''] of text.matchAll(/^data: (.*)/gm)) {
      const item = JSON.parse(data);
      const update = item.result;
      if (update?.status)
        thread.taskId = update.status.state.endsWith('-required') ? (update.taskId ?? update.id) : undefined;
      const shown = item.error ? [data] : update ? [describeUpdate(update)] : describe(item);
      lines.push(...shown.map((line) => `  streamed${item.partial ? ' in part' : ''}: ${line}`));
    }
  };
  const a2aEndpoint = async () =>
    new URL(JSON.parse((await request('GET', `/a2a/${app}/.well-known/agent-card.json`)).text).url).pathname;

  /** @type {Data[]} */
  let threads = [];
  for (const [index, turn] of turns.entries()) {
    lines.push(`turn ${index + 1}${turn.skipped ? `: ${turn.skipped}` : ''}`);
    if (turn.fresh) threads = await Promise.all(turn.fresh.map(() => open(turn)));
    const thread = threads.at(-1) ?? (await open({}));
    if (turn.fresh)
      await Promise.all(threads.map((each, place) => send(each, { parts: [{ text: turn.fresh[place] }] })));
    else threads = [thread];
    if (turn.parts) await send(thread, turn);
    if (turn.request) {
      const values = {
        app,
        user: thread.userId,
        session: thread.sessionId,
        invocation: thread.events[turn.event]?.invocationId,
      };
      const [line, body] = JSON.parse(
        JSON.stringify([turn.request, turn.body]).replaceAll(/\{(app|user|session|invocation)\}/g, (_, name) =>
          Reflect.get(values, name),
        ),
      );
      const { status, text } = await request(line.split(' ')[0], line.replace(/^\w+ /, ''), body ?? undefined);
      lines.push(`  ${turn.request}: ${status} ${text}`);
    }
    for (const each of threads) {
      const { status, text } = await request('GET', each.path);
      if (status !== 200) continue;
      const session = JSON.parse(text);
      const added = session.events.slice(each.events.length);
      each.events = session.events;
      outcome.state = session.state;
      outcome.events.push(...added);
      lines.push(...added.flatMap(describe).map((/** @type {string} */ line) => `  ${line}`));
    }
  }
}

/**
 * Calls get new ids in every run, so an answer names its call by `nth`, and a confirmation also by the `tool` that it is for.
 * @type {(part: Data, events: Data[]) => Data}
 */
function withCallId({ answer, ...part }, events) {
  if (!answer) return part;
  const { name, tool, nth, response } = answer;
  const calls = events
    .flatMap((event) => event.content?.parts ?? [])
    .map(({ functionCall }) => functionCall)
    .filter((call) => call?.name === name && call.args?.originalFunctionCall?.name === tool);
  return { functionResponse: { id: calls[nth - 1]?.id, name, response } };
}

/** @type {(thread: Data, parts: Data[]) => Data} */
function a2aRequest({ sessionId, taskId }, parts) {
  const converted = parts.map(({ text, functionResponse, inlineData, fileData, ...data }) => {
    if (functionResponse) return { kind: 'data', data: functionResponse, metadata: { adk_type: 'function_response' } };
    const file = inlineData ?? fileData;
    if (file)
      return {
        kind: 'file',
        file: { bytes: file.data, uri: file.fileUri, mimeType: file.mimeType, name: file.displayName },
      };
    return text === undefined ? { kind: 'data', data } : { kind: 'text', text };
  });
  const message = {
    kind: 'message',
    role: 'user',
    messageId: crypto.randomUUID(),
    contextId: sessionId,
    taskId,
    parts: converted,
  };
  return { jsonrpc: '2.0', id: 1, method: 'message/stream', params: { message, metadata: scenario.metadata } };
}

/**
 * What a request holds that the one before it did not.
 * @type {(request: Data, index: number, all: Data[]) => string[]}
 */
function describeRequest(request, index, all) {
  /** @type {(request?: Data) => string[]} */
  const linesOf = ({ contents = [], tools = [], ...settings } = {}) =>
    [
      ...Object.entries(settings),
      ...tools
        .flatMap((/** @type {Data} */ tool) => tool.functionDeclarations ?? tool)
        .map((/** @type {Data} */ { name = '', description, ...rest }) => [`tool ${name}`, { ...rest, description }]),
      ...contents.map((/** @type {Data} */ { role, parts }) => [role, parts]),
    ].map(([label, value]) => `    ${label}: ${JSON.stringify(value)}`);
  const earlier = linesOf(all[index - 1]);
  return [
    `  request ${index + 1}${index > 0 ? ' adds' : ''}`,
    ...linesOf(request).filter((line) => !earlier.includes(line)),
  ];
}

/** @param {Data} update */
function describeUpdate({ kind, status, artifact, parts }) {
  return [kind, status?.state, JSON.stringify(status?.message?.parts ?? artifact?.parts ?? parts)]
    .filter(Boolean)
    .join(' ');
}

/** @param {Data} event @returns {string[]} */
function describe({ author, branch, content, actions = {}, errorCode, errorMessage, output }) {
  const parts = (content?.parts ?? []).map((/** @type {Data} */ part) => {
    const { functionCall: call, functionResponse: result, text, thought } = part;
    if (call) return `calls ${call.name}(${JSON.stringify(call.args ?? {})})`;
    if (result) return `result of ${result.name}: ${JSON.stringify(result.response)}`;
    return JSON.stringify(text === undefined || thought ? part : text);
  });
  const facts = Object.entries({ ...actions, errorCode, errorMessage, output })
    .filter(([, value]) => value && (typeof value !== 'object' || Object.keys(value).length > 0))
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  const all = [...parts, ...facts];
  return (all.length > 0 ? all : ['(an empty event)']).map(
    (line) => `${author}${branch && branch !== author ? ` on ${branch}` : ''}: ${line}`,
  );
}

/** @param {string} log */
function lastLines(log) {
  return log
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .slice(-8)
    .map((line) => `  ${line}`);
}
