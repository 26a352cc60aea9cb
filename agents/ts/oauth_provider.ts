// Finds out about a provider and gets tokens from it. The provider is played inside the process.

import {
  type AuthCredential,
  type AuthScheme,
  LlmAgent,
  OAuth2CredentialExchanger,
  OAuth2DiscoveryManager,
} from '@google/adk';
import { rowsTool } from './support/labelled-rows.ts';
import { type Page, withPages } from './support/stand-in-fetch.ts';

interface Search {
  issuer?: string;
  resource?: string;
  pages?: Record<string, Page>;
  /** A header of the first request to report. */
  header?: string;
}

interface Exchange {
  scheme: AuthScheme;
  credential: AuthCredential;
  pages: Record<string, Page>;
}

const discover = ({ issuer, resource = '', pages = {}, header }: Search) =>
  withPages(pages, async (requests) => {
    const manager = new OAuth2DiscoveryManager();
    const found = await (issuer
      ? manager.discoverAuthServerMetadata(issuer)
      : manager.discoverResourceMetadata(resource));
    return {
      found: found ?? 'nothing',
      asked: requests.map(({ method, url }) => `${method} ${new URL(url).pathname}`).join(', '),
      ...(header && { header: requests[0]?.headers.get(header) }),
    };
  });

const redeem = ({ scheme, credential, pages }: Exchange) =>
  withPages(pages, async (requests) => {
    const result = await new OAuth2CredentialExchanger().exchange({ authScheme: scheme, authCredential: credential });
    const { clientId, accessToken, refreshToken, idToken, expiresIn, expiresAt } = result.credential.oauth2 ?? {};
    const sent = requests.map(async (request) => ({
      to: `${request.method} ${request.url}`,
      type: request.headers.get('content-type')?.split(';')[0],
      basic: request.headers.has('authorization'),
      form: Object.fromEntries(new URLSearchParams(await request.text())),
    }));
    return {
      exchanged: result.wasExchanged,
      kind: result.credential.authType,
      held: [clientId, accessToken, refreshToken, idToken, expiresIn].map((each) => each ?? 'none').join(' '),
      hours_left: expiresAt === undefined ? 'unknown' : Math.round((expiresAt - Date.now()) / 3_600_000),
      sent: await Promise.all(sent),
    };
  });

export const rootAgent = new LlmAgent({
  name: 'envoy',
  model: 'gemini-2.5-flash',
  instruction: 'Deal with the provider.',
  tools: [
    rowsTool('discover_each', 'Looks for the metadata of issuers and resources.', discover),
    rowsTool('redeem_each', 'Gets tokens for credentials.', redeem),
  ],
});
