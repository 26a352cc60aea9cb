import { InputError, messageOf } from '../../core/errors.ts';

/** The real service, and the credential for it. Neither leaves the gateway's process. */
export interface Upstream {
  urlOf(model: string, method: string): string;
  credential(): Promise<Credential>;
}

interface Credential {
  headers: Record<string, string>;
  secret?: string;
}

type Environment = Record<string, string | undefined>;

export function upstreamFor(override: string | undefined, env: Environment): Upstream {
  if (override !== undefined && !/^https?:\/\/[^@?#\s]+$/.test(override)) {
    throw new InputError(
      '--upstream must be an http or https address without credentials or a query.\nWrite it as:  --upstream https://proxy.example/gemini',
    );
  }
  const below = (host: string, parent: string) => (model: string, method: string) =>
    `${(override ?? host).replace(/\/+$/, '')}/${parent}/models/${encodeURIComponent(model.replace(/^models\//, ''))}:${method}`;
  const key = (env.GOOGLE_API_KEY || env.GEMINI_API_KEY)?.trim();
  const project = env.GOOGLE_CLOUD_PROJECT;
  // As in the genai SDKs, the newer variable wins where both are set, and on Vertex a project wins over a key.
  const choice = env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI;
  const onVertex = choice ? /^(1|true)$/i.test(choice) : Boolean(project) && !key;

  if (onVertex && project) {
    const location = env.GOOGLE_CLOUD_LOCATION || 'global';
    return {
      urlOf: below(vertexHost(location), `v1beta1/projects/${project}/locations/${location}/publishers/google`),
      credential: vertexCredential(env),
    };
  }
  if (!key && !override) {
    throw new InputError(
      'Live mode needs a credential.\nSet GOOGLE_API_KEY or GEMINI_API_KEY, or GOOGLE_CLOUD_PROJECT with application default credentials.',
    );
  }
  const headers: Record<string, string> = key ? { 'x-goog-api-key': key } : {};
  return {
    urlOf: onVertex
      ? below(vertexHost('global'), 'v1beta1/publishers/google')
      : below('https://generativelanguage.googleapis.com', 'v1beta'),
    credential: async () => ({ headers, secret: key }),
  };
}

function vertexHost(location: string): string {
  if (location === 'global') return 'https://aiplatform.googleapis.com';
  return location === 'us' || location === 'eu'
    ? `https://aiplatform.${location}.rep.googleapis.com`
    : `https://${location}-aiplatform.googleapis.com`;
}

function vertexCredential(env: Environment): () => Promise<Credential> {
  const bearer = (secret: string, quotaProject = env.GOOGLE_CLOUD_QUOTA_PROJECT): Credential => ({
    headers: { authorization: `Bearer ${secret}`, ...(quotaProject && { 'x-goog-user-project': quotaProject }) },
    secret,
  });
  const injected = env.ADK_PARITY_VERTEX_TOKEN;
  if (injected) return async () => bearer(injected.trim());
  const auth = import('google-auth-library').then(
    ({ GoogleAuth }) => new GoogleAuth({ scopes: 'https://www.googleapis.com/auth/cloud-platform' }),
  );
  return async () => {
    try {
      const client = await (await auth).getClient();
      return bearer(
        (await client.getAccessToken()).token ?? '',
        env.GOOGLE_CLOUD_QUOTA_PROJECT || client.quotaProjectId,
      );
    } catch (error) {
      throw new InputError(
        `Live mode found no credentials for Vertex: ${messageOf(error)}\nRun \`gcloud auth application-default login\`, or set ADK_PARITY_VERTEX_TOKEN.`,
      );
    }
  };
}
