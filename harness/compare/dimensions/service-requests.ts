import type { Dimension } from '../dimension.ts';

export const serviceRequests: Dimension = {
  name: 'service-requests',
  owns: ({ kind }) => kind === 'service-request',
};
