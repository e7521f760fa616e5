import { editorView } from "../../../core/apps/sheet-parts.ts";
import type { Facts } from "../../../core/browser/definition.ts";
import { browseOrMake } from "../../../core/browser/open.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { FeatureModel } from "../models/feature.ts";
import { FEATURE_KINDS, type FeatureKind } from "../rules/feature.ts";
import { type Bearer, isSingle, kindLabel, listed, pickField, problemsToKeep } from "./feature-bearer.ts";
import { takeFeature } from "./take-feature.ts";

const GROUPS = {
  origins: ["race", "class", "movement", "origin", "heritage"],
  imprints: ["imprint"],
  edges: ["edge"],
  hindrances: ["hindrance"],
  injuries: ["injury"],
} satisfies Record<string, FeatureKind[]>;

/** What a game tells the section about its features. */
export interface FeatureGame {
  /** The subtype of their items. */
  type: string;
  bearerOf(actor: Actor): Promise<Bearer | null>;
  /** The kinds that the sheet has an add button for. */
  offered(actor: Actor, editing: boolean): readonly FeatureKind[];
  afterTaking(actor: Actor, feature: FeatureModel): Promise<void>;
}

async function rowOf(bearer: Bearer, feature: FeatureModel): Promise<object> {
  const { kind, origin, chosen, parent } = feature;
  return {
    ...feature.identity,
    img: parent.img,
    tag: (isSingle(kind) || kind === "hindrance") && kindLabel(feature),
    house: origin === "house",
    enriched: (await editorView(parent, "system.description")).enriched,
    pick: pickField(bearer, feature, chosen),
    problems: listed(problemsToKeep(bearer, feature)),
  };
}

async function groupsOf(bearer: Bearer, offered: readonly FeatureKind[]): Promise<object[]> {
  const features = bearer.model.features();
  const groups = await Promise.all(
    Object.entries<FeatureKind[]>(GROUPS).map(async ([key, kinds]) => {
      const own = kinds.flatMap((kind) => features.filter((each) => each.kind === kind));
      const adds = kinds
        .filter((kind) => offered.includes(kind))
        .map((kind) => ({ kind, label: say(`savage.feature.kind.${kind}`), hint: say(`savage.feature.add.${kind}`) }));
      const rows = await Promise.all(own.map((each) => rowOf(bearer, each)));
      return { key, title: say(`savage.feature.group.${key}`), rows, adds };
    }),
  );
  return groups.filter(({ rows, adds }) => rows.length + adds.length > 0);
}

async function take(rules: FeatureGame, actor: Actor, feature: FeatureModel): Promise<void> {
  const bearer = await rules.bearerOf(actor);
  if (bearer && (await takeFeature(bearer, feature))) await rules.afterTaking(actor, feature);
}

export function featureKind(kind: FeatureKind): Facts["kind"] {
  return { field: "kind", value: kind, label: say(`savage.feature.kind.${kind}`) };
}

/** An actor's race, class, edges, hindrances and injuries. */
export function featuresSection(rules: FeatureGame): SheetSection {
  return {
    slot: "features",
    partial: "savage-feature-list",
    async view(actor, editing) {
      const bearer = await rules.bearerOf(actor);
      const groups = bearer ? await groupsOf(bearer, actor.isOwner ? rules.offered(actor, editing) : []) : [];
      return groups.length > 0 ? { groups } : null;
    },
    actions: {
      featureAdd(actor, { dataset }) {
        const kind = FEATURE_KINDS.find((each) => each === dataset.kind);
        return kind && browseOrMake(actor, rules.type, featureKind(kind));
      },
    },
    async takesDrop(actor, item) {
      const feature = modelOf(item, FeatureModel);
      if (feature) await take(rules, actor, feature);
      return feature !== null;
    },
  };
}
