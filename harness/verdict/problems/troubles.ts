import type { Case } from '../../core/case.ts';
import { asList, asObject, asText } from '../../core/json.ts';
import type { Observation, Trouble } from '../../core/observation.ts';
import { sideNames } from '../../core/side-names.ts';
import { type Both, SIDES } from '../../core/sides.ts';
import type { Problem } from '../results.ts';
import type { Places } from './places.ts';

const CONNECTION_ERROR =
  /ReadError|WriteError|ConnectError|RemoteProtocolError|ServerDisconnected|Client(?:OS|Payload|Connection\w*)Error|Connection (?:error|reset)|ECONNRESET|fetch failed|socket hang up|\bterminated\b/i;
const AGAIN = 'Run it again, with fewer --jobs if the machine is busy.';

/** A repeat that the harness or the machine spoilt, and that therefore says nothing about the runtimes. */
export function troubleProblem(
  testCase: Case,
  observations: Both<Observation>,
  { caseFile, logs }: Places,
): Problem | undefined {
  const found = SIDES.flatMap((side) =>
    (observations[side].troubles ?? []).flatMap((trouble) => {
      const problem = problemFrom(trouble, observations[side], testCase);
      return problem
        ? [
            {
              ...problem,
              cause: `${caseFile}: ${sideNames(observations)[side]} ${problem.cause} The logs are in ${logs}.`,
            },
          ]
        : [];
    }),
  );
  return found.find(({ verdict }) => verdict === 'broken') ?? found[0];
}

function problemFrom({ kind, detail }: Trouble, observation: Observation, { expect }: Case): Problem | undefined {
  const inconclusive = (cause: string): Problem => ({ verdict: 'inconclusive', cause });
  switch (kind) {
    case 'endpoint':
      return {
        verdict: 'broken',
        cause: `called ${detail}, which adk-parity's gateway does not serve.\nIt serves generateContent, countTokens, interactions and cachedContents. Replace that call in the agent under test, or leave the case out.`,
      };
    case 'service':
      return {
        verdict: 'broken',
        cause: `got no reply from the service ${detail}.\nStart the backend that "forward" names, or correct its entry under "services".`,
      };
    case 'slow':
      if (expect.outcome === 'timed-out' || observation.loadError !== undefined) return undefined;
      return inconclusive(
        `timed out, but had not hung: it was ${detail}.\nRaise --timeout or lower --jobs. If it never ends, look for a loop in the agent.`,
      );
    case 'relay':
      return inconclusive(`lost its connection to adk-parity's AG-UI relay (${detail}).\n${AGAIN}`);
    case 'gateway-fault':
      return inconclusive(`got no answer, because adk-parity's gateway failed (${detail}).\n${AGAIN}`);
    case 'gateway-connection':
      // A runtime also hangs up by choice, when it cancels a branch or its own time limit passes. That is behaviour.
      return errorsOf(observation).some((text) => CONNECTION_ERROR.test(text))
        ? inconclusive(`lost its connection to adk-parity's gateway during ${detail}.\n${AGAIN}`)
        : undefined;
    case 'runtime':
      // Reported with the load error that led to it.
      return undefined;
  }
}

function errorsOf({ turns, session }: Observation): string[] {
  return [
    ...turns.flatMap(({ outcome, detail = '' }) => (outcome === 'failed' ? [detail] : [])),
    ...asList(session?.events)
      .map(asObject)
      .map((event) => `${asText(event.errorCode)} ${asText(event.errorMessage)}`),
  ];
}
