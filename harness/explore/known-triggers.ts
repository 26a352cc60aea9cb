import type { Case } from '../core/case.ts';
import { AGENTS, type Hook, type HookName, type Kind, type Part, type Plan, partsOf } from './agents/plan.ts';
import type { Features } from './features.ts';

type Trigger = (plan: Plan, way: Partial<Case>, features: Features) => boolean;

const some = (parts: Part[], fits: (part: Part) => boolean): boolean => parts.flatMap(partsOf).some(fits);
const has =
  (fits: (part: Part) => boolean) =>
  ({ root }: Plan): boolean =>
    some([root], fits);
const does = ({ effects }: Part, what: string): boolean => effects.some((effect) => effect.does === what);
const replaces = (hooks: Hook[], name: HookName): boolean => hooks.some((hook) => hook.at === name && hook.replaces);

const asksToConfirm = (part: Part): boolean => Boolean(part.options.requireConfirmation) || does(part, 'askToConfirm');
const toolPauses = (part: Part): boolean =>
  asksToConfirm(part) || does(part, 'signIn') || Boolean(part.options.longRunning);
const pauses = (part: Part): boolean => toolPauses(part) || part.kind === 'question';
const streams = ({ via, streaming }: Partial<Case>): boolean => streaming === true || via === 'a2a';
const hasNodeTool = ({ tools }: Part): boolean => tools.some(({ kind }) => kind === 'workflow');
const isAgent = ({ kind }: Part): boolean => kind === 'agent';
const delegates = (part: Part): boolean => isAgent(part) && part.children.length > 0;
const signsIn = (part: Part): boolean => does(part, 'signIn');
const inGraph = (fits: (part: Part) => boolean): ((plan: Plan) => boolean) =>
  has(({ kind, children }) => kind === 'workflow' && some(children, fits));

/** What is sure, or nearly so, to part the runs by a known cause. By that cause's id, or by that of the commonest of several. */
export const KNOWN_TRIGGERS: Record<string, Trigger> = {
  'a2a-approval-ignored': ({ root }, { via }) => via === 'a2a' && some([root], asksToConfirm),
  'after-agent-answer-fails-node': inGraph(({ hooks }) => replaces(hooks, 'afterAgent')),
  'after-agent-after-transfer': has((part) => delegates(part) && part.hooks.some(({ at }) => at === 'afterAgent')),
  'agent-tool-pause-result': has(({ tools }) =>
    some(
      tools.filter(({ kind }) => kind !== 'tool'),
      pauses,
    ),
  ),
  'agent-tool-skip-ignored': has(({ options }) => options.skipSummarization === true),
  'agent-tool-skips-plugins': ({ root, plugin }) =>
    plugin.length > 0 && some([root], ({ tools }) => tools.some(({ kind }) => AGENTS.some((each) => each === kind))),
  'answer-fails-other-branch': has(({ kind, children }) => kind === 'parallel' && some(children, pauses)),
  'approval-ignored-in-agent-node': inGraph(toolPauses),
  'credential-asked-for-each-call': (plan, _way, features) => features.has('parallelCalls') && has(signsIn)(plan),
  'cut-answer-fails-node': (plan, _way, features) => features.has('cutAnswers') && inGraph(isAgent)(plan),
  'handed-over-artifacts-unseen': (plan, { handover }) =>
    handover !== undefined && has((part) => does(part, 'save'))(plan),
  'in-tool-confirmation-refused': has((part) => does(part, 'askToConfirm')),
  'inner-workflow-runs-once': has(
    ({ kind, children }) =>
      kind === 'cycle' &&
      some(children, (part) => part.kind === 'workflow' || (part.kind === 'node' && part.children.length > 0)),
  ),
  'model-error-hook-fails-turn': ({ plugin }) => replaces(plugin, 'onModelError'),
  'node-tool-stalls-workflow': inGraph(hasNodeTool),
  'node-tool-under-group-fails': has((part) => GROUPS.includes(part.kind) && some(part.children, hasNodeTool)),
  'pause-ignored-by-sequence': has(
    ({ kind, children }) => (kind === 'sequence' || kind === 'loop') && some(children, pauses),
  ),
  'replaced-chunks-saved': ({ root, plugin }, way) =>
    streams(way) && replaces([...plugin, ...partsOf(root).flatMap(({ hooks }) => hooks)], 'afterModel'),
  'resumed-node-repeats-transfer': (plan) => inGraph(delegates)(plan) && inGraph(pauses)(plan),
  'stale-session-on-js-tables': (_plan, { store, handover }) => store !== undefined && handover?.from === 'candidate',
  'streamed-thought-is-output': (plan, way, features) =>
    streams(way) && (features.has('thoughts') || features.has('remarks')) && inGraph(isAgent)(plan),
  'streaming-extra-request': (plan, way) => streams(way) && has(delegates)(plan),
  'text-answers-paused-workflow': (plan, way) => way.via === 'run' && inGraph(pauses)(plan),
  'typed-agent-cannot-transfer': has(
    ({ kind, children }) => kind === 'agent' && some(children, ({ options }) => options.outputSchema === true),
  ),
  'workflow-outruns-database': ({ root }, { store }) =>
    store !== undefined && some([root], ({ kind }) => kind === 'workflow'),
};

const GROUPS: Kind[] = ['sequence', 'parallel', 'loop'];
const KEPT_FOR_EACH = 0.3;

/** How likely a drawn scenario is to be run. A known cause hides what comes after it, and so also the next one. */
export const chanceToKeep = (plan: Plan, way: Partial<Case>, features: Features): number =>
  KEPT_FOR_EACH ** Object.values(KNOWN_TRIGGERS).filter((isSetOff) => isSetOff(plan, way, features)).length;
