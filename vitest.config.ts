import { defineConfig } from "vitest/config";

// The tests share no state, so the rules need to be loaded only once for all files.
export default defineConfig({ test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000, isolate: false } });
