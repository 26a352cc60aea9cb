import type { ServerResponse } from 'node:http';
import type { PeerScript } from '../core/case.ts';
import type { JsonObject } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import type { ModelCall, PeerCall } from '../core/observation.ts';
import { sendEvents, sendJson } from './http.ts';
import { geminiError, type Model } from './model.ts';
import type { ScriptedPeer } from './peer.ts';

/** One run's share of the gateway: its model, its peer and its journal. */
export class Channel {
  readonly modelCalls: ModelCall[] = [];
  readonly peerCalls: PeerCall[] = [];
  /** The surface that drives the run says which turn is under way. */
  currentTurn: () => number = () => 0;
  /** Called with the cause when the run has gone past a limit and must be stopped. */
  onRunaway: (cause: string) => void = () => {};
  private peer?: ScriptedPeer;
  private readonly ended = new AbortController();

  constructor(
    readonly url: string,
    private readonly model: Model,
    private readonly onClose: () => void,
  ) {}

  /** Returns the peer's agent card. */
  async addPeer(script: PeerScript): Promise<object> {
    const { ScriptedPeer } = await import('./peer.ts');
    this.peer = new ScriptedPeer(script, `${this.url}/peer`, (message, continuesTask) => {
      this.peerCalls.push({ turn: this.currentTurn(), message, continuesTask });
    });
    return this.peer.card;
  }

  async handle(path: string, body: JsonObject, response: ServerResponse): Promise<void> {
    if (path === 'peer' && this.peer) return this.peer.handle(body, response);
    if (this.modelCalls.length >= LIMITS.modelCallsPerRun) {
      this.onRunaway(`it called the model more than ${LIMITS.modelCallsPerRun} times`);
      return sendJson(response, 400, geminiError(400, 'Too many model calls in one run.'));
    }

    const [, model, method] = /models\/([^:]+):(generateContent|streamGenerateContent)/.exec(path) ?? [];
    // Journalled before it is answered, so that a request which outlasts the run is still on record.
    const call: ModelCall = { turn: this.currentTurn(), model: model ?? path, request: body, status: 0, responses: [] };
    this.modelCalls.push(call);
    const streaming = method === 'streamGenerateContent';
    if (streaming) call.streaming = true;
    const answer = method
      ? await this.model({ turn: call.turn, body, streaming, signal: this.ended.signal })
      : { status: 404, responses: [geminiError(404, `The gateway serves generateContent only, not ${path}.`)] };
    Object.assign(call, answer);
    if (streaming && call.status === 200) await sendEvents(response, call.responses);
    else sendJson(response, call.status, call.responses[0]);
  }

  close(): void {
    this.ended.abort(null);
    this.onClose();
  }
}
