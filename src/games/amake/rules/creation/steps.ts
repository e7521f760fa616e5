import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { type Block, type Counter, type Pick, toggled } from "../../../../core/rules/picks.ts";
import { WILLPOWER } from "../check.ts";
import { type Merit, needs, picksAttribute, unmet } from "../merits.ts";
import { ATTRIBUTES, GROUPS, POWER, REALMS, STEP, abilitiesIn, traitName } from "../traits.ts";
import { type Character, type Pool, stepOf } from "./character.ts";
import { DESCRIPTORS, type Descriptor, type Draft, MAX_TEXT } from "./draft.ts";
import { ceilingOn, nameOf } from "./limits.ts";

export type Examples = (key: Descriptor) => readonly string[];

export function personBlocks(draft: Draft, examples: Examples): Block<Draft>[] {
  return DESCRIPTORS.map((key) => {
    const next = (typed: string): Draft => ({ ...draft, person: { ...draft.person, [key]: typed } });
    const value = draft.person[key];
    return {
      title: say(`amake.person.${key}.name`),
      hint: say(`amake.person.${key}.text`),
      layout: "chips",
      blank: { id: key, label: say("amake.creation.ownWords"), value, maxLength: MAX_TEXT, next },
      picks: examples(key).map((label, index) => {
        return { id: `${key}.${index}`, label, selected: label === value, next: () => next(label) };
      }),
    };
  });
}

function counter(character: Character, key: string, source: "points" | "bought"): Counter<Draft> {
  const { draft } = character;
  const spent = draft[source][key] ?? 0;
  const moved = (by: number) => (): Draft => ({
    ...draft,
    [source]: { ...draft[source], [key]: Math.max(0, spent + by) },
  });
  return {
    id: key,
    label: nameOf(character, key),
    value: key === WILLPOWER ? character.figures.maxWillpower.total : character.rating(key),
    detail: source === "bought" && spent > 0 ? `+${spent}` : "",
    selected: spent > 0,
    reasons: ceilingOn(character, key, source),
    less: spent > 0 ? moved(-stepOf(key)) : null,
    more: moved(stepOf(key)),
  };
}

/** The groups keep their places on the page, whichever budget each is given. */
function poolBlocks<Key extends string>(
  character: Character,
  pools: readonly Pool[],
  [keys, order]: readonly [all: readonly Key[], order: readonly Key[]],
  reordered: (order: Key[]) => Draft,
): Block<Draft>[] {
  return keys.flatMap((key): Block<Draft>[] => {
    const place = order.indexOf(key);
    const picks = pools.map(({ total }, index): Pick<Draft> => {
      const swapped = order.map((each, at) => (at === index ? key : at === place ? (order[index] ?? each) : each));
      const label = say("amake.points", { count: total });
      return { id: `${key}.${index}`, label, selected: index === place, next: () => reordered(swapped) };
    });
    const counters = pools[place]?.traits.map((trait) => counter(character, trait, "points"));
    return [
      { title: say(`amake.creation.budget.${key}`), layout: "chips", picks },
      { layout: "grid", counters },
    ];
  });
}

export function attributeBlocks(character: Character): Block<Draft>[] {
  const { draft, attributePools } = character;
  return poolBlocks(character, attributePools, [REALMS, draft.realms], (realms) => ({ ...draft, realms }));
}

export function abilityBlocks(character: Character): Block<Draft>[] {
  const { draft, abilityPools } = character;
  return poolBlocks(character, abilityPools, [GROUPS, draft.groups], (groups) => ({ ...draft, groups }));
}

function withMerit(draft: Draft, id: string, points: number | null): Draft {
  const { [id]: _before, ...others } = draft.merits;
  return { ...draft, merits: points === null ? others : { ...others, [id]: points } };
}

function meritBlock(character: Character, kind: Merit["kind"]): Block<Draft> {
  const { draft, catalogue } = character;
  const block = { title: say(`amake.merit.kinds.${kind}`), layout: "rows" as const };
  const picks: Pick<Draft>[] = [];
  const counters: Counter<Draft>[] = [];
  for (const merit of catalogue.merits.filter((each) => each.kind === kind)) {
    const { id, name, img, text, points, maxPoints } = merit;
    const held = draft.merits[id];
    const reasons: Phrase[] = unmet(merit, catalogue.merits, character).map(needs);
    const shown = { id, label: name, img, text, selected: held !== undefined, reasons };
    if (maxPoints === null) {
      const next = (): Draft => withMerit(draft, id, held === undefined ? points : null);
      picks.push({ ...shown, detail: say("amake.points", { count: points }), next });
      continue;
    }
    counters.push({
      ...shown,
      value: held ?? 0,
      reasons: (held ?? 0) + STEP > maxPoints ? [say("amake.creation.atMost", { rating: maxPoints })] : reasons,
      less: held === undefined ? null : () => withMerit(draft, id, held > points ? held - STEP : null),
      more: () => withMerit(draft, id, held === undefined ? points : held + STEP),
    });
  }
  return { ...block, picks, counters };
}

export function meritBlocks(character: Character): Block<Draft>[] {
  const { draft } = character;
  const blocks = (["personal", "background", "feat", "flaw"] as const).map((kind) => meritBlock(character, kind));
  if (!character.taken.some(picksAttribute)) return blocks;
  const picks = ATTRIBUTES.map((chosen) => {
    const next = (): Draft => ({ ...draft, chosen });
    return { id: `chosen.${chosen}`, label: traitName(chosen), selected: draft.chosen === chosen, next };
  });
  return [...blocks, { title: say("amake.merit.chosen"), layout: "chips", picks }];
}

export function supernaturalBlocks(character: Character): Block<Draft>[] {
  const { draft, catalogue } = character;
  const picks = [false, true].map((supernatural) => {
    const id = supernatural ? "supernatural" : "mortal";
    const next = (): Draft => ({ ...draft, supernatural });
    return { id, label: say(`amake.creation.${id}`), selected: supernatural === draft.supernatural, next };
  });
  const counters = catalogue.arts.map(({ id, img, text }) => ({ ...counter(character, id, "points"), img, text }));
  const arts: Block<Draft> = { title: say("amake.arts"), layout: "rows", counters };
  return [{ layout: "chips", picks }, ...(character.supernatural ? [arts] : [])];
}

export function freebieBlocks(character: Character): Block<Draft>[] {
  const shelves: [Phrase, readonly string[]][] = [
    [traitName(WILLPOWER), [WILLPOWER]],
    [say("amake.attributes"), ATTRIBUTES],
    ...GROUPS.map((group): [Phrase, string[]] => [say(`amake.creation.budget.${group}`), abilitiesIn(group)]),
    [traitName(POWER), character.supernatural ? [POWER] : []],
    [say("amake.arts"), character.arts],
  ];
  return shelves.flatMap(([name, keys]): Block<Draft>[] => {
    const [first] = keys;
    if (first === undefined) return [];
    const title = say("amake.creation.shelf", { name, step: stepOf(first), price: character.priceOf(first) });
    return [{ title, layout: "grid", counters: keys.map((key) => counter(character, key, "bought")) }];
  });
}

export function gearBlocks({ draft, catalogue }: Character): Block<Draft>[] {
  const picks = catalogue.gear.map(({ id, name, img, text }) => {
    const next = (): Draft => ({ ...draft, gear: toggled(draft.gear, id) });
    return { id, label: name, img, text, selected: draft.gear.includes(id), next };
  });
  return [{ layout: "rows", picks }];
}
