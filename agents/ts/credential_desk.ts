// Uses the parts of the sign-in machinery one by one, as the author of a tool or a toolset would.

import {
  type AuthConfig,
  type AuthCredential,
  AuthCredentialTypes,
  AuthHandler,
  AuthProviderRegistry,
  type AuthScheme,
  Context,
  CredentialRefresherRegistry,
  createSession,
  InMemoryCredentialService,
  InvocationContext,
  LlmAgent,
  OAuth2CredentialExchanger,
  PluginManager,
  SessionStateCredentialService,
  State,
  ToolAuthHandler,
} from '@google/adk';
import { rowsTool } from './support/labelled-rows.ts';

interface Row {
  scheme: AuthScheme;
  raw?: AuthCredential;
  exchanged?: AuthCredential;
  key?: string;
  app?: string;
  user?: string;
  in_state?: boolean;
  save?: boolean;
  /** A credential that the client has answered with. */
  answered?: AuthCredential;
}

const HOST = new URL(process.env.PROVIDER ?? '').host;
const filled = (row: Row): Row => JSON.parse(JSON.stringify(row).replaceAll('$HOST', HOST));

const configOf = ({ scheme, raw, exchanged, key = 'desk' }: Row): AuthConfig => ({
  authScheme: scheme,
  rawAuthCredential: raw,
  exchangedAuthCredential: exchanged,
  credentialKey: key,
});

const shown = (credential?: AuthCredential) =>
  credential
    ? `${credential.authType} ${credential.apiKey ?? credential.oauth2?.accessToken ?? credential.oauth2?.clientId ?? 'empty'}`
    : 'none';

function contextOf({ app = 'club', user = 'kim' }: Row, state: Record<string, unknown> = {}): Context {
  const session = createSession({ id: 'visit', appName: app, userId: user, state });
  const invocationContext = new InvocationContext({
    invocationId: 'visit',
    agent: rootAgent,
    session,
    pluginManager: new PluginManager(),
  });
  return new Context({ invocationContext, functionCallId: 'call' });
}

function request(row: Row) {
  const config = new AuthHandler(configOf(filled(row))).generateAuthRequest();
  const { authUri, state } = config.exchangedAuthCredential?.oauth2 ?? {};
  const link = authUri ? new URL(authUri) : undefined;
  const { state: inLink, ...query } = Object.fromEntries(link?.searchParams ?? []);
  return {
    key: config.credentialKey,
    scheme: config.authScheme.type,
    raw: shown(config.rawAuthCredential),
    exchanged: shown(config.exchangedAuthCredential),
    ...(link && { path: link.pathname, query, repeats_state: Boolean(state) && inLink === state }),
  };
}

async function store(row: Row) {
  const [handler, state] = [new AuthHandler(configOf(filled(row))), new State()];
  await handler.parseAndStoreAuthResponse(state);
  return shown(handler.getAuthResponse(state));
}

async function exchange(row: Row) {
  const { scheme, raw } = filled(row);
  const result = await new OAuth2CredentialExchanger().exchange({
    authScheme: scheme,
    authCredential: raw as AuthCredential,
  });
  return { credential: shown(result.credential), exchanged: result.wasExchanged };
}

async function prepare(row: Row) {
  const { scheme, raw, key, answered } = filled(row);
  const state = answered ? { [`temp:${key}`]: answered } : {};
  const context = contextOf(row, state);
  const result = await ToolAuthHandler.fromToolContext(context, scheme, raw, {
    credentialKey: key,
  }).prepareAuthCredentials();
  return {
    state: result.state,
    credential: result.state === 'done' ? shown(result.authCredential) : 'none',
    kept: Object.keys(context.actions.stateDelta).length,
    asked: Object.values(context.actions.requestedAuthConfigs).map((each) => each.credentialKey),
  };
}

const [inMemory, inState, sessionState] = [new InMemoryCredentialService(), new SessionStateCredentialService(), {}];

async function keep(row: Row) {
  const [service, config, context] = [row.in_state ? inState : inMemory, configOf(row), contextOf(row, sessionState)];
  if (row.save) await service.saveCredential(config, context);
  return shown(await service.loadCredential(config, context));
}

function register({ scheme, raw }: Row) {
  const [providers, refreshers] = [new AuthProviderRegistry(), new CredentialRefresherRegistry()];
  const provider = { getAuthCredential: async () => undefined };
  const refresher = { isRefreshNeeded: async () => false, refresh: async (credential: AuthCredential) => credential };
  providers.register('apiKey', provider);
  refreshers.register(AuthCredentialTypes.API_KEY, refresher);
  return {
    provider: providers.getProvider(scheme) === provider,
    refresher: raw && refreshers.getRefresher(raw.authType) === refresher,
  };
}

export const rootAgent: LlmAgent = new LlmAgent({
  name: 'porter',
  model: 'gemini-2.5-flash',
  instruction: 'Mind the desk.',
  tools: [
    rowsTool('request_each', 'Makes requests for credentials.', request),
    rowsTool('store_each', 'Stores answers and reads them back.', store),
    rowsTool('exchange_each', 'Exchanges credentials for tokens.', exchange),
    rowsTool('prepare_each', 'Prepares the credentials of REST calls.', prepare),
    rowsTool('keep_each', 'Uses the credential services.', keep),
    rowsTool('register_each', 'Looks in registries that know API keys.', register),
  ],
});
