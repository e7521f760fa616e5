import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Block, type Pick, reasonIf, toggled } from "../../../core/rules/picks.ts";
import {
  ADVANCE_KINDS,
  type Advance,
  type Character,
  FIELD,
  type FeatureEntry,
  MAX_TEXT,
  type Terms,
  featureObstacles,
  fieldsOf,
  traitName,
  traitObstacles,
} from "./advances.ts";
import { HIGHEST_DIE, raised } from "./creation.ts";
import type { FeatureName } from "./feature.ts";
import { MOST_FEATURES_PICKED, type Picked, pickObstacles, pickedKeys } from "./picks.ts";
import { ATTRIBUTES, UNTRAINED, dieText } from "./traits.ts";

export const NOTHING_PENDING: Advance = { kind: "edge", keys: [], chosen: "" };

/** An advance being chosen, and where each click leads. */
export interface Choosing<State> {
  pending: Advance;
  character: Character;
  terms: Terms;
  weapons: readonly { id: string; name: string }[];
  /** What the character's edges have picked so far. */
  picked: readonly Picked[];
  pend(pending: Advance): State;
  take(advance: Advance): State;
}

function traitPicks<State>(choosing: Choosing<State>): Block<State>[] {
  const { pending, character, terms } = choosing;
  const { kind, chosen } = pending;
  const skills = [...Object.keys(terms.skillsFor(character)), ...fieldsOf(character.ratings).map(([key]) => key)];
  const ratingOf = (key: string): number => character.ratings[key] ?? UNTRAINED;
  const offered =
    kind === "attribute" ? ATTRIBUTES : skills.filter((key) => (ratingOf(key) === UNTRAINED) === (kind === "newSkill"));
  const picks = offered.map((key): Pick<State> => {
    const keys = toggled(pending.keys, key);
    const complete = keys.length === (kind === "twoSkills" ? 2 : 1);
    const after = dieText(raised(ratingOf(key)));
    return {
      id: `raise.${key}`,
      label: traitName(key),
      detail: kind === "newSkill" ? after : `${dieText(ratingOf(key))} → ${after}`,
      selected: pending.keys.includes(key),
      reasons: traitObstacles(kind, key, character, terms),
      next: () => (complete ? choosing.take({ kind, keys, chosen: "" }) : choosing.pend({ ...pending, keys })),
    };
  });
  const block: Block<State> = { hint: say(`growth.hint.${kind}`), layout: "grid", picks };
  if (kind !== "newSkill" || terms.noFields) return [block];
  const field = FIELD + chosen.trim();
  const reasons = field === FIELD ? [say("growth.reason.unnamed")] : traitObstacles(kind, field, character, terms);
  const next = (): State => choosing.take({ kind, keys: [field], chosen: "" });
  return [block, typed(choosing, say("growth.newField"), reasons, next)];
}

function typed<State>(choosing: Choosing<State>, label: Phrase, reasons: Phrase[], next: () => State): Block<State> {
  const { pending } = choosing;
  const write = (chosen: string): State => choosing.pend({ ...pending, chosen });
  return {
    layout: "chips",
    blank: { id: "chosen", label, value: pending.chosen, maxLength: MAX_TEXT, next: write },
    picks: [{ id: "confirm", label: say("growth.take"), reasons, next }],
  };
}

function featuresChoice<State>(
  choosing: Choosing<State>,
  { name, among = [] }: FeatureEntry,
  nameOf: FeatureName,
): Block<State> {
  const { pending } = choosing;
  const marked = pickedKeys(pending.chosen);
  const picks = among.map((key) => {
    const keys = toggled(marked, key).slice(-MOST_FEATURES_PICKED);
    const chosen = among.filter((each) => keys.includes(each)).join();
    return {
      id: `chosen.${key}`,
      label: nameOf(key),
      selected: marked.includes(key),
      next: () => choosing.pend({ ...pending, chosen }),
    };
  });
  const reasons = reasonIf(marked.length === 0, say("growth.reason.unpicked"));
  const confirm = { id: "confirm", label: say("growth.take"), reasons, next: () => choosing.take(pending) };
  return { title: say("growth.pick.features", { name }), layout: "chips", picks: [...picks, confirm] };
}

/** What an edge asks to be picked with it: some text, a weapon, a trait or other features. */
function choiceFor<State>(choosing: Choosing<State>, entry: FeatureEntry): Block<State> {
  const { pending, character, terms, weapons, picked } = choosing;
  const { name, pick, among = [] } = entry;
  const nameOf = (key: string): string => terms.entries.find(({ id }) => id === key)?.name ?? key;
  const take = (chosen: string): State => choosing.take({ ...pending, chosen });
  if (pick === "text") {
    const chosen = pending.chosen.trim();
    const reasons = reasonIf(chosen === "", say("growth.reason.unnamed"));
    return typed(choosing, say("growth.pick.text", { name }), reasons, () => take(chosen));
  }
  if (pick === "features") return featuresChoice(choosing, entry, nameOf);
  const highest = Object.entries(character.ratings).flatMap(([key, rating]) =>
    rating >= HIGHEST_DIE && !key.startsWith(FIELD) ? key : [],
  );
  const traits = (among.length > 0 ? among : highest).map((id) => ({ id, name: traitName(id) }));
  const picks = (pick === "weapon" ? weapons : traits).map(({ id, name: label }) => ({
    id: `chosen.${id}`,
    label,
    reasons: pickObstacles({ ...entry, chosen: id }, character, picked, nameOf),
    next: () => take(id),
  }));
  const title = say(`growth.pick.${pick}`, { name });
  return { title, layout: "chips", picks, ...(picks.length === 0 && { hint: say("growth.pick.none") }) };
}

export function edgePicks<State>(choosing: Choosing<State>): Block<State>[] {
  const { pending, character, terms } = choosing;
  const edges = terms.entries.filter(({ kind }) => kind === "edge");
  const picks = edges.map((entry) => {
    const { id, name: label, img, text, pick } = entry;
    const selected = pending.keys.includes(id);
    const advance: Advance = { kind: "edge", keys: selected ? [] : [id], chosen: "" };
    const next = (): State => (pick === "" ? choosing.take(advance) : choosing.pend(advance));
    return { id: `edge.${id}`, label, img, text, selected, reasons: featureObstacles(entry, character, terms), next };
  });
  const asking = edges.find(({ id }) => pending.keys.includes(id));
  if (asking) return [{ layout: "rows", picks: picks.filter(({ selected }) => selected) }, choiceFor(choosing, asking)];
  return [
    { title: say("growth.inReach"), layout: "rows", picks: picks.filter(({ reasons }) => reasons.length === 0) },
    { title: say("growth.outOfReach"), layout: "rows", picks: picks.filter(({ reasons }) => reasons.length > 0) },
  ];
}

/** The menu of advances: the five kinds, and then all that the chosen kind offers. */
export function advanceBlocks<State>(choosing: Choosing<State>): Block<State>[] {
  const { pending, terms } = choosing;
  const kinds = ADVANCE_KINDS.map((kind) => ({
    id: `kind.${kind}`,
    label: say(`growth.kind.${kind}`),
    selected: kind === pending.kind,
    reasons: terms.closed(kind),
    next: () => choosing.pend({ ...NOTHING_PENDING, kind }),
  }));
  const menu: Block<State> = { layout: "chips", picks: kinds };
  if (terms.closed(pending.kind).length > 0) return [menu];
  return [menu, ...(pending.kind === "edge" ? edgePicks(choosing) : traitPicks(choosing))];
}
