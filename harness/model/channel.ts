import type { ServerResponse } from 'node:http';
import type { PeerScript } from '../core/case.ts';
import { asList, asText, type Json, type JsonObject } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import type { ModelCall, PeerCall, Trouble } from '../core/observation.ts';
import { SCRIPTED_USAGE } from '../core/observation.ts';
import { ContextCaches } from './context-caches.ts';
import { sendEvents, sendJson } from './http.ts';
import { asGenerateContent } from './interactions/request.ts';
import { interactionEvents, interactionOf, partsIn, withCallIds } from './interactions/response.ts';
import { geminiError, type Model, type ModelAnswer } from './model.ts';
import type { ScriptedPeer } from './peer.ts';

/** One run's share of the gateway: its model, its peer and its journal. */
export class Channel {
  readonly modelCalls: ModelCall[] = [];
  readonly peerCalls: PeerCall[] = [];
  readonly troubles: Trouble[] = [];
  /** The surface that drives the run says which turn is under way. */
  currentTurn: () => number = () => 0;
  /** Called with the cause when the run has gone past a limit and must be stopped. */
  onRunaway: (cause: string) => void = () => {};
  private peer?: ScriptedPeer;
  private readonly caches = new ContextCaches();
  /** The conversation up to the end of each interaction, by its id. */
  private readonly interactions = new Map<string, Json[]>();
  private readonly ended = new AbortController();

  constructor(
    readonly url: string,
    private readonly model: Model,
    private readonly onClose: () => void,
  ) {}

  /** Returns the peer's agent card. */
  async addPeer(script: PeerScript): Promise<object> {
    const { ScriptedPeer } = await import('./peer.ts');
    this.peer = new ScriptedPeer(script, `${this.url}/peer`, (call) => {
      this.peerCalls.push({ turn: this.currentTurn(), ...call });
    });
    return this.peer.card;
  }

  async handle(method: string, path: string, body: JsonObject, response: ServerResponse): Promise<void> {
    if (path === 'peer' && this.peer) return this.peer.handle(body, response);
    if (this.modelCalls.length >= LIMITS.modelCallsPerRun) {
      this.onRunaway(`it called the model more than ${LIMITS.modelCallsPerRun} times`);
      return sendJson(response, 400, geminiError(400, 'Too many model calls in one run.'));
    }

    const [route = ''] = path.split('?');
    const [, model = '', action] = /models\/([^:]+):(\w+)$/.exec(route) ?? [];
    if (action === 'generateContent' || action === 'streamGenerateContent')
      return this.generate(model, body, action === 'streamGenerateContent', response);
    if (action === 'countTokens') return sendJson(response, 200, { totalTokens: SCRIPTED_USAGE.promptTokenCount });
    if (method === 'POST' && /^[^/]+\/interactions$/.test(route)) return this.interact(body, response);

    let answer = this.caches.answer(method, route, body);
    if (!answer) {
      this.troubles.push({ kind: 'endpoint', detail: `${method} /${route}` });
      answer = { status: 404, responses: [geminiError(404, `The gateway does not serve ${method} /${route}.`)] };
    }
    Object.assign(this.journal(route, body, false), answer);
    sendJson(response, answer.status, answer.responses[0]);
  }

  private async generate(model: string, sent: JsonObject, streaming: boolean, response: ServerResponse): Promise<void> {
    const body = this.caches.expand(sent);
    const call = this.journal(model, body, streaming);
    const { interaction: _, ...answer } = await this.model({
      turn: call.turn,
      body,
      streaming,
      signal: this.ended.signal,
    });
    Object.assign(call, answer);
    if (streaming && call.status === 200) await sendEvents(response, call.responses);
    else sendJson(response, call.status, call.responses[0]);
  }

  private async interact(sent: JsonObject, response: ServerResponse): Promise<void> {
    const streaming = sent.stream === true;
    const model = asText(sent.model ?? sent.agent).replace(/^models\//, '');
    const previous = asText(sent.previous_interaction_id);
    const history = previous ? this.interactions.get(previous) : [];
    const body = asGenerateContent(sent, history ?? []);
    // Marked, or a port that leaves the Interactions API out would look the same in the journal.
    const call = this.journal(model, { ...body, interactionsApi: previous ? 'continued' : 'new' }, streaming);
    const position = this.modelCalls.length;
    const { interaction, ...answer }: ModelAnswer = history
      ? await this.model({ turn: call.turn, body, streaming, signal: this.ended.signal })
      : { status: 404, responses: [geminiError(404, `There is no interaction ${previous}.`)] };
    Object.assign(call, answer);
    if (call.status !== 200) return sendJson(response, call.status, call.responses[0]);

    // Named after the reply, so that both sides get the same ids in whatever order their branches ask.
    const id = call.reply === undefined ? `interaction-call-${position}` : `interaction-reply-${call.reply + 1}`;
    call.responses = withCallIds(call.responses, id);
    this.interactions.set(id, [...asList(body.contents), { role: 'model', parts: partsIn(call.responses) }]);
    const { events, ...fields } = interaction ?? {};
    const whole = { ...interactionOf(id, model, call.responses), ...fields };
    if (streaming) await sendEvents(response, events ? asList(events) : interactionEvents(whole));
    else sendJson(response, 200, whole);
  }

  /** A call is journalled before it is answered, so that a request which outlasts the run is still on record. */
  private journal(model: string, request: JsonObject, streaming: boolean): ModelCall {
    const call: ModelCall = { turn: this.currentTurn(), model, request, status: 0, responses: [] };
    if (streaming) call.streaming = true;
    this.modelCalls.push(call);
    return call;
  }

  close(): void {
    this.ended.abort(null);
    this.onClose();
  }
}
