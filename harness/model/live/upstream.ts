import { InputError, messageOf } from '../../core/errors.ts';

/** The real service, and the credential for it. Neither leaves the gateway's process. */
export interface Upstream {
  urlOf(method: string): string;
  credential(): Promise<{ headers: Record<string, string>; secret?: string }>;
}

type Environment = Record<string, string | undefined>;

export function upstreamFor(model: string, override: string | undefined, env: Environment): Upstream {
  if (override !== undefined && !/^https?:\/\/[^@?#\s]+$/.test(override)) {
    throw new InputError(
      '--upstream must be an http or https address without credentials or a query.\nWrite it as:  --upstream https://proxy.example/gemini',
    );
  }
  const name = encodeURIComponent(model.replace(/^models\//, ''));
  const base = (standard: string) => (override ?? standard).replace(/\/+$/, '');
  const key = (env.GOOGLE_API_KEY || env.GEMINI_API_KEY)?.trim();
  const project = env.GOOGLE_CLOUD_PROJECT;

  if (project && (!key || /^(1|true)$/i.test(env.GOOGLE_GENAI_USE_VERTEXAI ?? ''))) {
    const location = env.GOOGLE_CLOUD_LOCATION || 'global';
    const token = vertexToken(env);
    return {
      urlOf: (method) =>
        `${base(vertexHost(location))}/v1beta1/projects/${project}/locations/${location}/publishers/google/models/${name}:${method}`,
      credential: () => token().then((secret) => ({ headers: { authorization: `Bearer ${secret}` }, secret })),
    };
  }
  if (!key && !override) {
    throw new InputError(
      'Live mode needs a credential.\nSet GOOGLE_API_KEY or GEMINI_API_KEY, or GOOGLE_CLOUD_PROJECT with application default credentials.',
    );
  }
  const headers: Record<string, string> = key ? { 'x-goog-api-key': key } : {};
  return {
    urlOf: (method) => `${base('https://generativelanguage.googleapis.com')}/v1beta/models/${name}:${method}`,
    credential: async () => ({ headers, secret: key }),
  };
}

function vertexHost(location: string): string {
  if (location === 'global') return 'https://aiplatform.googleapis.com';
  return location === 'us' || location === 'eu'
    ? `https://aiplatform.${location}.rep.googleapis.com`
    : `https://${location}-aiplatform.googleapis.com`;
}

function vertexToken({ ADK_PARITY_VERTEX_TOKEN: injected }: Environment): () => Promise<string> {
  if (injected) return async () => injected.trim();
  const auth = import('google-auth-library').then(
    ({ GoogleAuth }) => new GoogleAuth({ scopes: 'https://www.googleapis.com/auth/cloud-platform' }),
  );
  return async () => {
    try {
      return (await (await auth).getAccessToken()) ?? '';
    } catch (error) {
      throw new InputError(
        `Live mode found no credentials for Vertex: ${messageOf(error)}\nRun \`gcloud auth application-default login\`, or set ADK_PARITY_VERTEX_TOKEN.`,
      );
    }
  };
}
