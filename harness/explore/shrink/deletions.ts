import type { Case, Reply, ReplyContent } from '../../core/case.ts';
import { isWhole, type Part, type Plan, partsOf } from '../agents/plan.ts';
import type { Scenario } from '../subject.ts';

/** Every scenario that one deletion gives, those that delete most coming first. */
export function smallerThan(scenario: Scenario): Scenario[] {
  const { testCase, plan } = scenario;
  const withCase = (changed: Case): Scenario => ({ ...scenario, testCase: changed });
  const withPlans = (plans: Plan[]): Scenario[] => plans.filter(isWhole).map((each) => ({ ...scenario, plan: each }));
  return [
    ...withFewerTurns(testCase).map(withCase),
    ...(plan ? plainerWays(testCase).map(withCase) : []),
    ...withPlans(plan ? withFewerParts(plan) : []),
    ...withFewerReplies(testCase.model).map((model) => withCase({ ...testCase, model })),
    ...withPlans(plan ? withPlainerParts(plan) : []),
    ...(plan ? lessOne(testCase.state).map((state) => withCase({ ...testCase, state })) : []),
    ...eachChanged(testCase.model, plainerReplies).map((model) => withCase({ ...testCase, model })),
  ];
}

const lessEach = <Item>(items: Item[]): Item[][] => items.map((_, index) => items.toSpliced(index, 1));
const eachChanged = <Item>(items: Item[], changes: (item: Item) => Item[]): Item[][] =>
  items.flatMap((item, index) => changes(item).map((changed) => items.with(index, changed)));
const lessOne = <Value extends object>(value: Value, keys = Object.keys(value)): Value[] =>
  keys
    .filter((key) => Reflect.get(value, key) !== undefined)
    .map((key) => Object.fromEntries(Object.entries(value).filter(([each]) => each !== key)) as Value);

function withFewerTurns(testCase: Case): Case[] {
  const { queries, model, handover } = testCase;
  return [...queries.keys()].reverse().flatMap((index): Case[] => {
    const after = handover ? handover.after - Number(index < handover.after) : 1;
    if (queries.length === 1 || (handover && (after === 0 || after === queries.length - 1))) return [];
    const withModel = (kept: Reply[]): Case => ({
      ...testCase,
      queries: queries.toSpliced(index, 1),
      model: kept.map((reply) => ({ ...reply, turn: Number(reply.turn) - Number(Number(reply.turn) > index + 1) })),
      handover: handover && { ...handover, after },
    });
    // The next turn may need what this one did, and can do that itself.
    const merged =
      index < queries.length - 1 ? [model.filter((reply) => reply.turn !== index + 1 || !isPlainAnswer(reply))] : [];
    return [model.filter(({ turn }) => turn !== index + 1), ...merged].map(withModel);
  });
}

/** The plainest way is the server with sessions in memory, since `adk run` saves nothing of a turn that fails. */
function plainerWays(testCase: Case): Case[] {
  const { via, streaming, store, handover, a2aExecutor } = testCase;
  const plain = {
    ...testCase,
    via: 'server',
    streaming: false,
    store: undefined,
    handover: undefined,
    a2aExecutor: undefined,
  } as const;
  return [
    ...(via !== 'server' || streaming || store || handover ? [plain] : []),
    ...(via === 'a2a' ? [{ ...plain, streaming: true }] : []),
    ...(handover || a2aExecutor ? [{ ...testCase, handover: undefined, a2aExecutor: undefined }] : []),
  ];
}

function withFewerReplies(model: Reply[]): Reply[][] {
  const actions = model.filter((reply) => !isPlainAnswer(reply));
  const halves = actions.length > 4 ? [actions.slice(0, actions.length / 2), actions.slice(actions.length / 2)] : [];
  return [...halves, ...actions.toReversed().map((reply) => [reply])].map((dropped) =>
    model.filter((reply) => !dropped.includes(reply)),
  );
}

/** One that is deleted comes back, since the agent still asks. */
const isPlainAnswer = ({ turn: _turn, when: _when, ...content }: Reply): boolean =>
  Object.keys(content).join() === 'text';

function plainerReplies(reply: Reply): Reply[] {
  const { turn, when, chunks, calls = [], transfer } = reply;
  if (chunks) {
    const text = chunks.map((chunk) => chunk.text ?? '').join('');
    const fewerCalls = eachChanged(chunks, withFewerCalls);
    return [
      Object.assign({ turn, when }, ...chunks, text && { text }),
      ...fewerCalls.map((each) => ({ ...reply, chunks: each })),
    ];
  }
  const extras = [
    'parts',
    'signature',
    ...(calls.length > 0 || transfer ? ['text'] : []),
    ...(calls.length > 0 ? ['transfer'] : []),
  ];
  return [...lessOne(reply, extras), ...withFewerCalls(reply)];
}

const withFewerCalls = <Content extends ReplyContent>({ calls = [], ...rest }: Content): Content[] =>
  calls.length > 1 ? lessEach(calls).map((each) => ({ ...rest, calls: each }) as Content) : [];

/** The tree with one of its parts changed, for each part and change. */
function throughout(part: Part, changes: (part: Part) => Part[]): Part[] {
  const below = (each: Part) => throughout(each, changes);
  return [
    ...changes(part),
    ...eachChanged(part.children, below).map((children) => ({ ...part, children })),
    ...eachChanged(part.tools, below).map((tools) => ({ ...part, tools })),
  ];
}

function withFewerParts(plan: Plan): Plan[] {
  const trees = throughout(plan.root, (part) => [
    ...lessEach(part.children).map((children) => ({ ...part, children })),
    ...lessEach(part.tools).map((tools) => ({ ...part, tools })),
    ...eachChanged(part.children, (child) => child.children).map((children) => ({ ...part, children })),
    ...eachChanged(part.tools, (tool) => tool.children).map((tools) => ({ ...part, tools })),
  ]);
  const roots = partsOf(plan.root)
    .slice(1)
    .map((part) => ({ ...part, options: { ...part.options, mode: undefined } }));
  return [...roots, ...trees].map((root) => ({ ...plan, root }));
}

function withPlainerParts(plan: Plan): Plan[] {
  const trees = throughout(plan.root, (part) => [
    ...lessEach(part.hooks).map((hooks) => ({ ...part, hooks })),
    ...eachChanged(part.hooks, (hook) => lessOne(hook, ['notes'])).map((hooks) => ({ ...part, hooks })),
    ...lessEach(part.effects).map((effects) => ({ ...part, effects })),
    ...lessOne(
      part.options,
      Object.keys(part.options).filter((key) => key !== 'parameters' || part.options.parameters?.length),
    ).map((options) => ({ ...part, options })),
    ...lessOne(part, ['returns']),
  ]);
  return [
    ...lessEach(plan.plugin).map((plugin) => ({ ...plan, plugin })),
    ...lessOne(plan, ['resumable']),
    ...trees.map((root) => ({ ...plan, root })),
  ];
}
