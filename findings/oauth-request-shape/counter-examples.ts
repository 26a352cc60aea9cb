import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/oauth-request',
    js: replacing('scope=laps', 'scope=all'),
    at: '/turns/0/pool/call/adk_request_credential/authConfig/exchangedAuthCredential/oauth2/authUri',
  },
  {
    case: 'auth/oauth-request',
    py: replacing('client_secret_basic', 'client_secret_post'),
    at: '/turns/0/pool/call/adk_request_credential/authConfig/exchangedAuthCredential/oauth2/tokenEndpointAuthMethod',
  },
];
