import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only end a hung test: tests start real processes, on machines that may be small and busy.
  test: { include: ['test/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000, maxWorkers: 3 },
});
