import { type Choice, type FieldView, fieldView, labelled } from "../../../core/apps/field-view.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { SavageActorModel } from "../models/actor.ts";
import type { FeatureModel } from "../models/feature.ts";
import { type Candidate, type FeatureKind, type FeatureName, obstacles } from "../rules/feature.ts";
import { pickObstacles } from "../rules/picks.ts";
import { UNTRAINED } from "../rules/traits.ts";
import { byLabel } from "./trait-views.ts";

/** An actor, with what only its game can say about the features it may have. */
export interface Bearer {
  model: SavageActorModel;
  candidate: Candidate;
  nameOf: FeatureName;
  /** By item id. */
  weapons: Choice[];
}

export function kindLabel({ kind, severity }: FeatureModel): Phrase {
  return say(kind === "hindrance" ? `savage.feature.hindrance.${severity}` : `savage.feature.kind.${kind}`);
}

export function listed(phrases: readonly Phrase[]): string {
  return phrases.map((each) => text(each)).join("; ");
}

/** Nobody has two of these. */
export function isSingle(kind: FeatureKind): boolean {
  return ["race", "class", "movement", "origin"].includes(kind);
}

/** The features that would give way to this one. */
export function replacedBy({ model }: Bearer, { kind }: FeatureModel): FeatureModel[] {
  const rivals = isSingle(kind) ? model.features().filter((each) => each.kind === kind) : [];
  const granted = rivals.flatMap(({ grants }) =>
    grants.flatMap((key) => model.features().find((each) => each.key === key) ?? []),
  );
  return [...rivals, ...granted];
}

function othersThan({ model }: Bearer, left: readonly FeatureModel[]): FeatureModel[] {
  return model.features().filter((each) => !left.includes(each));
}

export function pickChoices({ model, weapons, nameOf }: Bearer, { pick, among }: FeatureModel): Choice[] {
  if (pick === "features") {
    const pairs = among.flatMap((first, index) => among.slice(index + 1).map((second) => [first, second]));
    return [...among.map((key) => [key]), ...pairs].map((keys) => ({
      value: keys.join(),
      label: listed(keys.map(nameOf)),
    }));
  }
  if (among.length > 0) return labelled("savage.trait", among);
  if (pick !== "trait") return pick === "weapon" ? weapons : [];
  const skills = byLabel(model.skillTraits().filter(({ rating }) => rating !== UNTRAINED));
  return [...model.attributeTraits(), ...skills].map(({ key, label }) => ({ value: key, label }));
}

export function pickField(bearer: Bearer, feature: FeatureModel, chosen: string): FieldView | null {
  if (feature.pick === "") return null;
  const label = say(`savage.pick.label.${feature.pick}`);
  if (feature.pick === "text") return fieldView("text", "system.chosen", label, chosen);
  return fieldView("select", "system.chosen", label, chosen, [
    { value: "", label: "—" },
    ...pickChoices(bearer, feature),
  ]);
}

export function pickProblems(bearer: Bearer, feature: FeatureModel, chosen: string): Phrase[] {
  const { key, pick, requirements } = feature;
  // A weapon that was given away leaves the edge with nothing picked.
  const present = pickChoices(bearer, feature).some(({ value }) => value === chosen);
  const picked = { key, pick, requirements, chosen: present ? chosen : "" };
  return pickObstacles(picked, bearer.candidate, othersThan(bearer, [feature]), bearer.nameOf);
}

/** What stands in the way of taking a feature now. */
export function problemsToTake(bearer: Bearer, feature: FeatureModel): Phrase[] {
  const features = othersThan(bearer, replacedBy(bearer, feature)).map(({ key }) => key);
  return obstacles(feature, { ...bearer.candidate, features }, bearer.nameOf);
}

/** What is amiss with a feature it has. When it was taken is not known, and nobody qualifies for an injury. */
export function problemsToKeep(bearer: Bearer, feature: FeatureModel): Phrase[] {
  if (feature.kind === "injury") return [];
  // An injury may share a hindrance's key, and is no reason to give that hindrance up.
  const features = othersThan(bearer, [feature]).flatMap(({ kind, key }) => (kind === "injury" ? [] : [key]));
  return [
    ...obstacles(feature, { ...bearer.candidate, features, creating: true, allowed: true }, bearer.nameOf),
    ...pickProblems(bearer, feature, feature.chosen),
  ];
}
