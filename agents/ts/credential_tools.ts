import { type AuthConfig, AuthCredentialTypes, FunctionTool, LlmAgent } from '@google/adk';

// With a link of its own, the agent knows the state that an answer must repeat.
const { PROVIDER, OWN_STATE } = process.env;

const LOCKER_KEY: AuthConfig = {
  authScheme: { type: 'apiKey', in: 'header', name: 'X-Locker' },
  credentialKey: 'locker',
};

const MEMBER_LOGIN: AuthConfig = {
  authScheme: {
    type: 'oauth2',
    flows: {
      authorizationCode: {
        authorizationUrl: `${PROVIDER}/authorize`,
        tokenUrl: `${PROVIDER}/token`,
        scopes: { laps: 'Read the laps.' },
      },
    },
  },
  rawAuthCredential: {
    authType: AuthCredentialTypes.OAUTH2,
    oauth2: {
      clientId: 'pool',
      clientSecret: 'made-up-secret',
      redirectUri: `${PROVIDER}/back`,
      authUri: OWN_STATE && `${PROVIDER}/authorize?state=${OWN_STATE}`,
      state: OWN_STATE,
    },
  },
  credentialKey: 'member',
};

const openLocker = new FunctionTool({
  name: 'open_locker',
  description: "Opens the swimmer's locker.",
  execute: (_args, context) => {
    const credential = context?.getAuthResponse(LOCKER_KEY);
    if (!credential) {
      context?.requestCredential(LOCKER_KEY);
      return { status: 'needs a key' };
    }
    return { status: 'open', used: credential.apiKey };
  },
});

const countLaps = new FunctionTool({
  name: 'count_laps',
  description: "Counts a member's laps.",
  execute: (_args, context) => {
    const credential = context?.getAuthResponse(MEMBER_LOGIN);
    if (!credential?.oauth2) {
      context?.requestCredential(MEMBER_LOGIN);
      return { status: 'needs a login' };
    }
    return { laps: 40, used: credential.oauth2.accessToken };
  },
});

export const rootAgent = new LlmAgent({
  name: 'pool',
  model: 'gemini-2.5-flash',
  instruction: 'Help the swimmers.',
  tools: [openLocker, countLaps],
});
