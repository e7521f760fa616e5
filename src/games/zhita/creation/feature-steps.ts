import { say } from "../../../core/rules/phrase.ts";
import { type Block, toggled } from "../../../core/rules/picks.ts";
import { NOTHING_PENDING, advanceBlocks } from "../../savage/rules/advance-picks.ts";
import { advanceName } from "../../savage/rules/advances.ts";
import { entryPick } from "../../savage/rules/creation-picks.ts";
import { tooManyHindrances } from "../../savage/rules/creation.ts";
import type { Catalogue, Draft } from "../rules/creation/draft.ts";
import { advanceFaults, clashes } from "../rules/creation/findings.ts";
import { heroOf } from "../rules/creation/hero.ts";
import { termsOf, unspent } from "../rules/growth.ts";

export function originBlocks(draft: Draft, catalogue: Catalogue, slot: "race" | "calling"): Block<Draft>[] {
  const picks = catalogue.features
    .filter(({ kind }) => kind === (slot === "race" ? "race" : "class"))
    .toSorted((a, b) => Number(b.id === "human") - Number(a.id === "human"))
    .map((entry) => {
      const next = { ...draft, [slot]: entry.id };
      return entryPick(entry, draft[slot] === entry.id, clashes(entry, heroOf(next, catalogue), catalogue), next);
    });
  return [{ layout: "cards", picks }];
}

export function hindranceBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const had = hero.features.filter(({ kind }) => kind === "hindrance");
  return (["major", "minor"] as const).map((severity) => ({
    title: say(`creation.hindrances.${severity}`),
    layout: "rows",
    picks: catalogue.features
      .filter((entry) => entry.kind === "hindrance" && entry.severity === severity)
      .map((entry) => {
        const selected = had.includes(entry);
        const full = selected ? [] : tooManyHindrances([...had, entry].map((each) => each.severity));
        const next = {
          ...draft,
          hindrances: toggled(
            had.map(({ id }) => id),
            entry.id,
          ),
        };
        return entryPick(entry, selected, [...full, ...clashes(entry, hero, catalogue)], next);
      }),
  }));
}

export function startingAdvanceBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const faults = advanceFaults(hero, catalogue);
  const picks = draft.advances.map((advance, index) => ({
    id: `taken.${index}`,
    label: advanceName(advance, catalogue.features),
    detail: say(`growth.kind.${advance.kind}`),
    selected: true,
    reasons: faults[index] ?? [],
    next: () => ({ ...draft, advances: draft.advances.toSpliced(index, 1) }),
  }));
  const taken: Block<Draft>[] = picks.length > 0 ? [{ title: say("creation.taken"), layout: "chips", picks }] : [];
  if (unspent(hero.career) <= 0) return taken;
  const menu = advanceBlocks<Draft>({
    pending: draft.pending,
    character: hero.character,
    terms: termsOf(hero.career, catalogue.features),
    weapons: catalogue.wares.filter(({ category }) => category === "melee" || category === "ranged"),
    picked: draft.advances.flatMap(({ kind, keys, chosen }) =>
      catalogue.features.filter(({ id }) => kind === "edge" && id === keys[0]).map((edge) => ({ ...edge, chosen })),
    ),
    pend: (pending) => ({ ...draft, pending }),
    take: (advance) => ({ ...draft, pending: NOTHING_PENDING, advances: [...draft.advances, advance] }),
  });
  return [...menu.slice(0, 1), ...taken, ...menu.slice(1)];
}
