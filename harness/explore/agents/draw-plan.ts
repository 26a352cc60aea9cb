import type { Json } from '../../core/json.ts';
import { uniqueBy } from '../../core/lists.ts';
import type { Dice } from '../dice.ts';
import type { Feature, Features } from '../features.ts';
import {
  AGENT_HOOKS,
  type Effect,
  type Hook,
  type HookName,
  type Kind,
  MODEL_HOOKS,
  PARAMETERS,
  type Part,
  PLUGIN_HOOKS,
  type Plan,
  partsOf,
  type Result,
  TOOL_HOOKS,
} from './plan.ts';

/** The state that every generated session starts with. */
export const FIRST_STATE = { topic: 'tides', 'user:tier': 'gold', visits: 0 };

const PLAIN_VALUES: Json[] = ['blue', 7, { shelf: 'top' }];
const VALUES: Json[] = [
  ...PLAIN_VALUES,
  ...['', 0, 2.5, true, false, null, [], {}, ['a', 'b'], [{ row: 1 }]],
  ...[{ result: 'inner' }, { error: 'Out of stock.' }, { snake_key: 1, camelKey: { inner_key: [null] } }],
];
const LISTS: Json[] = [[], ['a'], ['a', 'b'], ['a', 'b', 'c'], [{ row: 1 }, { row: 2 }]];
const MAX_DEPTH = 3;
const MAX_PARTS = 18;
const GRAPH_FEATURES: Feature[] = [
  'routes',
  'joins',
  'cycles',
  'retries',
  'questions',
  'launchedNodes',
  'parallelWorkers',
];

/** Where a part stands. Concurrent branches have their own `lane`, and so their own keys and files. */
interface Place {
  depth: number;
  lane: string;
  inLoop?: boolean;
}

const keysOf = (effects: Effect[]): string[] => effects.flatMap((effect) => ('key' in effect ? [effect.key] : []));

export const drawPlan = (dice: Dice, features: Features): Plan => new PlanDrawer(dice, features).plan();

class PlanDrawer {
  private count = 0;
  private readonly written: { key: string; lane: string }[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly features: Features,
  ) {}

  plan(): Plan {
    const place = { depth: 0, lane: '' };
    const isGraph = this.uses('workflow', 0.9) || GRAPH_FEATURES.some((feature) => this.uses(feature, 0.5));
    const root = isGraph ? this.workflow(place) : this.anyAgent(place);
    if (root.kind === 'agent' && this.uses('globalInstruction', 1))
      root.options.globalInstruction = this.dice.pick(['Be brief.', 'Keep to {topic}.']);
    // Concurrent agents would race for the budget.
    if (this.uses('callBudget', 1) && partsOf(root).every(({ kind }) => kind !== 'parallel' && kind !== 'workflow'))
      root.hooks.unshift({ at: 'beforeAgent', budget: this.dice.between(2, 3) });
    return { root, plugin: this.plugin(root), ...(this.uses('resumable', 1) && { resumable: true }) };
  }

  private plugin(root: Part): Hook[] {
    const { dice } = this;
    const all = [...PLUGIN_HOOKS, ...AGENT_HOOKS, ...MODEL_HOOKS, ...TOOL_HOOKS];
    // Which of the two comes first shows only where an agent has the same hook.
    const shared = partsOf(root).flatMap(({ hooks }) => hooks.map(({ at }) => at));
    const names = this.uses('plugin', 1) ? [...dice.some(all, dice.between(1, 4)), ...dice.some(shared, 1)] : [];
    const handler: Hook[] = this.uses('handledErrors', 1) ? [{ at: 'onToolError', replaces: true }] : [];
    return uniqueBy([...handler, ...names.map((at) => this.hook(at))], ({ at }) => at);
  }

  private uses(feature: Feature, share = 0.4): boolean {
    return this.features.has(feature) && this.dice.chance(share);
  }

  private hasRoom({ depth }: Place): boolean {
    return depth < MAX_DEPTH && this.count < MAX_PARTS;
  }

  private part(kind: Kind): Part {
    return { kind, name: `${kind}_${++this.count}`, children: [], tools: [], effects: [], hooks: [], options: {} };
  }

  private below(place: Place, isConcurrent = false): Place {
    return { ...place, depth: place.depth + 1, lane: isConcurrent ? `_${this.count}` : place.lane };
  }

  private anyAgent(place: Place): Part {
    const kinds = (['sequence', 'parallel', 'loop'] as const).filter((each) =>
      this.uses(each, place.depth ? 0.2 : 0.6),
    );
    if (kinds.length === 0 || !this.hasRoom(place)) return this.agent(place);
    const group = this.part(this.dice.pick(kinds));
    const inLoop = place.inLoop || group.kind === 'loop';
    group.children = this.dice.times(group.kind === 'loop' ? 1 : 2, 3, () =>
      this.anyAgent({ ...this.below(place, group.kind === 'parallel'), inLoop }),
    );
    group.hooks = this.hooks('agentCallbacks', AGENT_HOOKS);
    return group;
  }

  private agent(place: Place): Part {
    const agent = this.part('agent');
    const { dice } = this;
    if (this.hasRoom(place) && this.uses('subAgents', place.depth ? 0.3 : 1))
      agent.children = dice.times(this.features.has('transferOptions') ? 2 : 1, 2, () =>
        this.anyAgent(this.below(place)),
      );
    agent.tools = dice.times(place.depth ? 0 : 1, this.hasRoom(place) ? 3 : 1, () => this.anyTool(place, agent));
    if (place.inLoop && dice.chance(0.4)) agent.tools.push({ ...this.part('exit_loop'), name: 'exit_loop' });
    agent.hooks = [
      ...this.hooks('agentCallbacks', AGENT_HOOKS),
      ...this.hooks('modelCallbacks', MODEL_HOOKS),
      ...this.hooks('toolCallbacks', TOOL_HOOKS),
    ];
    const quoted = [this.keyToRead(place), ...keysOf(agent.tools.flatMap(({ effects }) => effects)).slice(0, 2)];
    const templates = [
      '{topic}',
      '{user:tier}',
      '{visits}',
      '{absent?}',
      '{not a key}',
      ...quoted.map((key) => `{${key}?}`),
    ];
    agent.options = {
      ...(this.uses('outputKeys', 0.6) && { outputKey: this.keyToWrite(place) }),
      ...(this.uses('outputSchemas') && { outputSchema: true }),
      ...(this.uses('historyOptions') && { includeContents: dice.pick(['none', 'none', 'default'] as const) }),
      ...(this.uses('transferOptions') && { disallowTransferToParent: true }),
      ...(this.uses('transferOptions') && { disallowTransferToPeers: true }),
      ...(this.uses('templates', 0.7) && { template: `Mind ${dice.some(templates, 2).join(' and ')}.` }),
      ...(this.uses('computedInstructions') && { computedInstruction: true }),
      ...(this.uses('generationSettings') && { generateContentConfig: true }),
    };
    return agent;
  }

  private anyTool(place: Place, owner: Part): Part {
    // The calls of one reply run at once.
    const own = { ...this.below(place, this.features.has('parallelCalls')), inLoop: false };
    if (this.hasRoom(place) && this.uses('agentTools', place.depth ? 0.25 : 0.5)) {
      const agent = this.anyAgent(own);
      if (this.uses('skippedSummaries')) agent.options.skipSummarization = true;
      if (agent.kind === 'agent' && this.uses('inputSchemas', 0.7)) agent.options.inputSchema = true;
      return agent;
    }
    if (this.hasRoom(place) && this.uses('nodeTools', place.depth ? 0.2 : 0.5))
      return { ...this.workflow(own), options: { inputSchema: true } };
    return this.tool(own, owner);
  }

  private tool(place: Place, owner: Part): Part {
    const tool = this.part('tool');
    const { dice } = this;
    const target = owner.children.length > 0 ? dice.pick(owner.children).name : undefined;
    const file = `${dice.pick(['', '', 'user:'])}note${place.lane}.txt`;
    const effects: (Effect | false)[] = [
      this.uses('confirmationInTool') && { does: 'askToConfirm' },
      this.uses('credentials', 0.3) && { does: 'signIn' },
      ...this.writes(place),
      this.uses('artifacts', 0.6) && { does: 'save', file, text: `Noted by ${tool.name}.` },
      this.uses('escalation', 0.3) && { does: 'escalate' },
      this.uses('skippedSummaries', 0.3) && { does: 'skip' },
      target !== undefined && this.uses('toolTransfers') && { does: 'transfer', to: target },
      (this.uses('exceptions', 0.3) || this.uses('handledErrors')) && { does: 'throw' },
    ];
    tool.effects = effects.filter((each) => each !== false);
    tool.options = {
      parameters: dice.some(PARAMETERS, dice.between(0, 2)),
      ...(this.uses('gates') ? { requireConfirmation: true } : this.uses('longRunning') && { longRunning: true }),
    };
    if (tool.options.requireConfirmation && tool.options.parameters?.includes('urgent'))
      tool.options.requireConfirmation = 'ifUrgent';
    const mayList = place.lane === '' && this.uses('artifacts', 0.3);
    tool.returns = mayList
      ? { is: 'artifacts' }
      : this.uses('artifacts')
        ? { is: 'versions', file }
        : this.result(place);
    if (tool.options.longRunning && dice.chance(0.5)) tool.returns = { is: 'nothing' };
    return tool;
  }

  private workflow(place: Place): Part {
    const workflow = this.part('workflow');
    workflow.children = this.dice
      .times(1, place.depth ? 2 : 4, () => this.stretch(this.below(place)))
      .flatMap((stretch) => (stretch.options.parallelWorker ? [this.listNode(), stretch] : [stretch]));
    if (this.uses('joins', 0.2)) workflow.options.maxConcurrency = 1;
    return workflow;
  }

  private listNode(): Part {
    return { ...this.part('node'), returns: { is: 'value', value: this.dice.pick(LISTS) } };
  }

  private stretch(place: Place): Part {
    const shapes = (
      [
        ['fan', 'joins'],
        ['fork', 'routes'],
        ['cycle', 'cycles'],
      ] as const
    ).filter(([, each]) => this.uses(each));
    if (shapes.length === 0 || !this.hasRoom(place)) return this.anyNode(place);
    const [kind] = this.dice.pick(shapes);
    const shape = this.part(kind);
    const width = kind === 'cycle' ? 1 : 2;
    shape.children = this.dice.times(width, width, () => this.anyNode(this.below(place, kind === 'fan')));
    if (kind === 'fork')
      shape.options = {
        route: this.dice.pick([...shape.children.map(({ name }) => name), 'elsewhere']),
        ...(this.dice.chance(0.5) && { hasDefault: true }),
        ...(this.dice.chance(0.6) && { routesBy: this.dice.pick(['number', 'flag', 'list'] as const) }),
      };
    return shape;
  }

  private anyNode(place: Place): Part {
    const { dice } = this;
    if (this.uses('questions', 0.3))
      return { ...this.part('question'), options: dice.chance(0.4) ? { rerunOnResume: true } : {} };
    if (this.hasRoom(place) && dice.chance(0.1)) return this.workflow(place);
    if (dice.chance(0.45)) {
      const agent = this.agent(place);
      if (this.uses('modes', 0.6)) agent.options.mode = dice.pick(['task', 'single_turn'] as const);
      return agent;
    }
    const node = this.part('node');
    if (this.uses('parallelWorkers', 0.6))
      return { ...node, returns: { is: 'input' }, options: { parallelWorker: true } };
    node.effects = this.writes(place).filter((each) => each !== false);
    node.returns = this.result(place);
    if (this.hasRoom(place) && this.uses('launchedNodes', 0.6)) {
      node.children = dice.times(1, 2, () => this.anyNode(this.below(place)));
      const use = dice.pick(['ignored', 'quoted', 'passedOn']);
      if (use !== 'ignored') node.returns = { is: use === 'quoted' ? 'launched' : 'nothing' };
      if (use === 'passedOn') node.options.passesOutputOn = true;
    }
    if (this.uses('retries', 0.6)) {
      node.options.retryConfig = dice.weighted({ any: 4, planned: 1, other: 1 });
      if (dice.chance(0.3)) node.options.timeout = 30;
      node.effects.push({ does: dice.chance(0.4) ? 'throwTwice' : 'throwOnce' });
    }
    if (this.uses('exceptions', 0.2)) node.effects.push({ does: 'throw' });
    return node;
  }

  private key({ lane }: Place): string {
    const scope = this.uses('stateScopes', 0.7) ? this.dice.pick(['user:', 'app:', 'temp:']) : '';
    return `${scope}${this.dice.pick(['memo', 'memo', 'last_seen'])}${lane}`;
  }

  private keyToWrite(place: Place, suffix = ''): string {
    const key = this.key(place) + suffix;
    this.written.push({ key, lane: place.lane });
    return key;
  }

  /** Mostly one that this part, or one drawn shortly before it, writes. */
  private keyToRead(place: Place): string {
    const recent = this.written.filter(({ lane }) => lane === place.lane).slice(-3);
    return recent.length > 0 && this.dice.chance(0.8) ? this.dice.pick(recent).key : this.key(place);
  }

  private writes(place: Place): (Effect | false)[] {
    const writes = () => this.uses('state', 0.5) || this.uses('stateScopes');
    return [
      writes() && { does: 'write', key: this.keyToWrite(place), value: this.value() },
      writes() && { does: 'count', key: this.keyToWrite(place, '_count') },
    ];
  }

  private value(): Json {
    return this.dice.pick(this.features.has('resultShapes') ? VALUES : PLAIN_VALUES);
  }

  private result(place: Place): Result | undefined {
    if (this.uses('resultShapes', 0.7))
      return this.dice.chance(0.1) ? { is: 'nothing' } : { is: 'value', value: this.value() };
    if (this.uses('state') || this.uses('stateScopes') || this.uses('outputKeys', 0.2))
      return { is: 'state', key: this.keyToRead(place) };
    return this.dice.chance(0.5) ? { is: 'input' } : undefined;
  }

  private hooks(feature: Feature, names: readonly HookName[]): Hook[] {
    return names
      .filter(() => this.uses(feature))
      .flatMap((at) => this.dice.times(1, this.dice.chance(0.5) ? 2 : 1, () => this.hook(at)));
  }

  private hook(at: HookName): Hook {
    // One that replaces what comes first keeps the rest from running.
    if (!this.dice.chance(at.startsWith('before') ? 0.25 : 0.4)) return { at };
    return { at, replaces: true, ...(this.dice.chance(0.4) && { notes: true }) };
  }
}
