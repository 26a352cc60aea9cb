import { type Context, type NodeContext, node, Workflow } from '@google/adk';
import { feature } from './support/feature.ts';

const fileReport = node(
  async (context: NodeContext, report: string) => {
    const save = feature<Context['saveArtifact']>(context, 'saveArtifact', 'nodeArtifacts');
    const list = feature<Context['listArtifacts']>(context, 'listArtifacts', 'nodeArtifacts');
    await save.call(context, 'report.txt', { text: report });
    return list.call(context);
  },
  { name: 'file_report' },
);

export const rootAgent = new Workflow({ name: 'night_watch', edges: [['START', fileReport]] });
