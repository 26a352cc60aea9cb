import { type AuthConfig, AuthCredentialTypes, AuthHandler, type NodeContext, node, Workflow } from '@google/adk';

const locker: AuthConfig = {
  authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' },
  rawAuthCredential: { authType: AuthCredentialTypes.API_KEY },
  credentialKey: 'locker',
};

const unlock = node(
  (context: NodeContext) => `opened with ${new AuthHandler(locker).getAuthResponse(context.state)?.apiKey}`,
  { name: 'unlock', authConfig: locker, rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'cloakroom', edges: [['START', unlock]] });
