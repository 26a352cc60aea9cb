import { changing, events } from './faults.ts';

/** Puts another value at a path, such as `title/log/0`, of the tool result that goes by that title. */
export const spoilingRow = (path) =>
  changing((run) => {
    const keys = path.split('/');
    const parts = events(run).flatMap(({ content }) => content?.parts ?? []);
    const { response } = parts.find(({ functionResponse }) => functionResponse?.response[keys[0]]).functionResponse;
    keys.slice(0, -1).reduce((value, key) => value[key], response)[keys.at(-1)] = 'spoilt';
  });
