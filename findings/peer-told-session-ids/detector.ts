import { asObject, omit } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const IDS = ['adk_app_name', 'adk_user_id', 'adk_session_id'];

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const [ours, theirs] = [asObject(py.details?.metadata), asObject(js.details?.metadata)];
      const told = IDS.filter((key) => key in theirs && !(key in ours));
      return js.kind === 'peer-request' && told.length > 0
        ? [set(js, { details: { ...js.details, metadata: omit(theirs, told) } })]
        : [];
    }),
};
