import * as z from "zod";
import { FEATURE_KINDS, PICKS, RANKS, SEVERITIES } from "../../src/games/savage/rules/feature.ts";
import { ATTRIBUTES, RATINGS, dieText } from "../../src/games/savage/rules/traits.ts";
import { type EntryType, bilingual } from "./entry.ts";

/** What the data model stores for a requirement that names no die. */
const UNUSED_RATING = 6;

/** Written as the book writes it, `d12+4`, and stored as a rating. */
export const rating = z.string().transform((text, context) => {
  const found = RATINGS.find((each) => dieText(each).replace("−", "-") === text);
  if (!found) context.addIssue({ code: "custom", message: `"${text}" is not a trait die` });
  return found;
});

function requirement(skills: readonly string[]): z.ZodType<{ type: string; keys: string[] }> {
  const traits = z.array(z.enum([...ATTRIBUTES, ...skills])).min(1);
  return z
    .discriminatedUnion("type", [
      z.strictObject({ type: z.literal("trait"), keys: traits, rating }),
      z.strictObject({ type: z.enum(["anyTrait", "knowledges", "powers"]), rating }),
      z.strictObject({ type: z.enum(["feature", "without"]), keys: z.array(z.string()).min(1) }),
      z.strictObject({ type: z.enum(["wildCard", "leave"]) }),
    ])
    .transform((each) => ({ keys: [], rating: UNUSED_RATING, ...each }));
}

/** Edges, hindrances, races and classes of a game with these skills. */
export function featureType(skills: readonly string[], modifiers: z.ZodType): EntryType {
  const schema = z
    .strictObject({
      kind: z.enum(FEATURE_KINDS),
      severity: z.enum(SEVERITIES).optional(),
      rank: z.enum(RANKS).default("novice"),
      requirements: z.array(requirement(skills)).default([]),
      creationOnly: z.boolean().default(false),
      repeatable: z.boolean().default(false),
      pick: z.enum(PICKS).default(""),
      chosen: z.union([bilingual, z.string()]).optional(),
      among: z.array(z.string()).optional(),
      grants: z.array(z.string()).optional(),
      modifiers,
    })
    .refine(
      ({ kind, severity }) => (kind === "hindrance") === Boolean(severity),
      "every hindrance has a severity, and nothing else does",
    );
  return {
    schema,
    color: ({ kind }) => (kind === "edge" ? "sea" : kind === "hindrance" ? "clay" : "deep"),
    references(system) {
      const { requirements, pick, among = [], grants = [] } = schema.parse(system);
      return [
        ...requirements.flatMap(({ type, keys }) => (type === "trait" ? [] : keys)),
        ...(pick === "features" ? among : []),
        ...grants,
      ];
    },
  };
}
