import { expect, test } from 'vitest';
import { changing, replacing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const CASE = 'routes/read-artifacts';
const newIn = (spoil) => {
  const { py, js } = recorded(CASE);
  return newPaths(judged(CASE, { py, js: spoil(js) }, { expect: {} }));
};
const notFound = changing(({ turns }) => Object.assign(turns[2].response, { status: 404, body: { error: 'None' } }));

test('a route that answers otherwise is reported by its status', () => {
  expect(newIn(notFound)).toEqual(['/turns/2/(route)/response/status']);
});

test('the routes that read a renamed artifact follow the rename', () => {
  const renamed = changing((run) => {
    Object.assign(run, replacing('"plan.txt":', '"plan.md":')(run));
    run.turns[1].response.body = ['plan.md'];
  });
  expect(newIn((run) => notFound(renamed(run))).filter((path) => path.includes('(route)'))).toEqual([]);
});
