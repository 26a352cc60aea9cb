import { delimiter, dirname, resolve } from 'node:path';

export const DUMMY_KEY = 'adk-parity-dummy-key';

/**
 * The whole environment of an ADK process. It starts empty, because a stray proxy, database address or credential
 * changes what a run does and where it goes.
 */
export function hermeticEnvironment(home: string, modelUrl: string): Record<string, string> {
  return {
    ...trustSettings(),
    PATH: `${dirname(process.execPath)}:${process.env.PATH ?? '/usr/bin:/bin'}`,
    HOME: home,
    TMPDIR: home,
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    NO_COLOR: '1',
    GOOGLE_API_KEY: DUMMY_KEY,
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GOOGLE_VERTEX_BASE_URL: modelUrl,
    GOOGLE_GENAI_USE_VERTEXAI: '0',
    ADK_DISABLE_LOAD_DOTENV: '1',
    NO_PROXY: '127.0.0.1,localhost',
    METADATA_SERVER_DETECTION: 'none',
    NO_GCE_CHECK: 'true',
  };
}

/** So that a tool trusts the same HTTPS servers as it does outside the harness. */
function trustSettings(): Record<string, string> {
  const names = ['SSL_CERT_FILE', 'SSL_CERT_DIR', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE', 'NODE_EXTRA_CA_CERTS'];
  // A run has a working folder of its own.
  const absolute = (paths: string) =>
    paths
      .split(delimiter)
      .map((path) => resolve(path))
      .join(delimiter);
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, absolute(process.env[name])]] : [])));
}

/** For a process that should call no model. Nothing listens on this port. */
export const NO_MODEL = 'http://127.0.0.1:9';
