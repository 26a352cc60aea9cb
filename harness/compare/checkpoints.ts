// A resumable workflow of adk-python notes the standing of all its nodes whenever one of them ends.

import type { Json } from '../core/json.ts';
import { asObject, sameJson } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { both } from '../core/sides.ts';
import type { Step } from '../trace/trace.ts';
import type { TurnRow } from './alignment.ts';

const RUNNING = 2;

export const isCheckpoint = ({ name, value }: Step): boolean => name === 'agentState' && 'nodes' in asObject(value);

const nodesIn = ({ value }: Step): [string, Json | undefined][] => Object.entries(asObject(asObject(value).nodes));

/** The checkpoints of each workflow whose sides differ at most in which of its concurrent nodes ended first. */
export function checkpointsAlikeButForOrder(turn: TurnRow, relabel: (value: Json) => Json): Set<Step> {
  const saved = both((side) => turn[side]?.steps.filter(isCheckpoint) ?? []);
  const workflowOf = ({ author, branch }: Step) => `${branch} ${author}`;
  const [ours, theirs] = [groupBy(saved.reference, workflowOf), groupBy(saved.candidate, workflowOf)];
  return new Set(
    [...ours].flatMap(([workflow, reference]) => {
      const candidate = theirs.get(workflow) ?? [];
      const areAlike =
        [reference, candidate].every(hasConcurrentNodes) &&
        sameJson(coursesIn(reference), relabel(coursesIn(candidate)));
      return areAlike ? [...reference, ...candidate] : [];
    }),
  );
}

const hasConcurrentNodes = (checkpoints: Step[]): boolean =>
  checkpoints.some((each) => nodesIn(each).filter(([, node]) => asObject(node).status === RUNNING).length > 1);

/** For each node, the standings that it has passed through. */
const coursesIn = (checkpoints: Step[]): Json =>
  Object.fromEntries(
    [...groupBy(checkpoints.flatMap(nodesIn), ([name]) => name)].map(([name, entries]) => [
      name,
      entries.map(([, node = null]) => node).filter((node, index, all) => !sameJson(node, all[index - 1])),
    ]),
  );
