import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    tags: [
      { name: 'slow', description: 'Installs packages, or starts many runtimes. `npm run test:slow` runs these.' },
    ],
    // The default leaves a core idle, and many tests only wait for a runtime.
    maxWorkers: '100%',
    // End-to-end tests start real runtimes. No test measures time, so the limit only has to catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // A failure's message then holds the values, in every reporter.
    chaiConfig: { truncateThreshold: 600 },
  },
});
