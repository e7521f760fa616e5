import type { KINGDOMS } from "./body.ts";

/** The races that are not Birds. */
export const RACE_KINGDOMS: Readonly<Record<string, (typeof KINGDOMS)[number]>> = {
  "smoked-zhit": "zhit",
  mermaid: "fish",
  chimera: "grasses",
};
