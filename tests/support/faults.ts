// Ways to spoil a recorded run. Each returns a function from a run, and the pair that it belongs to, to a new run.

export const replacing = (from, to) => (run) => JSON.parse(JSON.stringify(run).replaceAll(from, to));

export const changing = (change) => (run, pair) => {
  const copy = structuredClone(run);
  change(copy, pair);
  return copy;
};

const replacingIn = (key) => (from, to) => (run) => ({ ...run, [key]: replacing(from, to)(run[key]) });
export const inRequests = replacingIn('modelCalls');
export const inSession = replacingIn('session');
/** In what clients were sent, and in how the turns ended. */
export const inTurns = replacingIn('turns');
/** Stands for a port whose code declares something else. */
export const inOutline = replacingIn('outline');

export const events = (run) => run.session.events;
export const sent = (run) => run.turns[0].streams[0].items;

function turnOfEvent({ turns }, index) {
  let count = 0;
  return turns.find(({ eventCount = 0 }) => {
    count += eventCount;
    return index < count;
  });
}

export const adding = (index, event) =>
  changing((run) => {
    const turn = turnOfEvent(run, index - 1);
    events(run).splice(index, 0, { ...events(run)[index - 1], id: 'added', ...event });
    if (turn) turn.eventCount++;
  });

/** The run stops this many events early. */
export const endingEarly = (count) =>
  changing((run) => {
    const dropped = events(run).splice(-count);
    const turn = run.turns.at(-1);
    if (turn.eventCount) turn.eventCount -= count;
    for (const stream of turn.streams ?? [])
      stream.items = stream.items.filter((item) => !dropped.some(({ id }) => id === item.id));
  });

export const askingAgain = changing((run) => run.modelCalls.push(run.modelCalls.at(-1)));

/** For a run through `adk run`, which then saves nothing. */
export const failingWith = (detail) => (run) => ({
  ...run,
  session: undefined,
  turns: [{ outcome: 'failed', detail }],
});
