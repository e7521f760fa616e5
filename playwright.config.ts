import { defineConfig } from "@playwright/test";
import { BROWSER_ARGS, findBrowser } from "./tools/find-browser.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: process.env.TEST_RESULTS ?? "test-results",
  // A test waits for frames and replies a third of its time, so three keep two cores busy.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
});
