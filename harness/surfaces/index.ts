import type { Surface } from '../core/case.ts';
import { driveReplay } from './run.ts';
import type { Drive } from './surface.ts';

export const DRIVERS: Record<Surface, Drive> = {
  run: driveReplay,
};
