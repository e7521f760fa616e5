import { say } from "../../../core/rules/phrase.ts";
import { type Block, type Pick, toggled } from "../../../core/rules/picks.ts";
import { NOTHING_PENDING, edgePicks } from "../../savage/rules/advance-picks.ts";
import { type FeatureEntry, advanceName } from "../../savage/rules/advances.ts";
import { entryPick } from "../../savage/rules/creation-picks.ts";
import { tooManyHindrances } from "../../savage/rules/creation.ts";
import type { Catalogue, Draft } from "../rules/creation/draft.ts";
import { clashes, edgeFaults } from "../rules/creation/findings.ts";
import { DEAR, heroOf, severityOf, startingTerms } from "../rules/creation/hero.ts";

export function rootBlocks(draft: Draft, catalogue: Catalogue, kind: "movement" | "origin"): Block<Draft>[] {
  const picks = catalogue.features
    .filter((entry) => entry.kind === kind)
    .map((entry) => {
      // Imprints belong to one Movement, so they go with it.
      const isOwn = (id: string): boolean =>
        kind === "origin" ||
        entry.id === draft.movement ||
        catalogue.features.some((each) => each.id === id && each.kind !== "imprint");
      const next = {
        ...draft,
        [kind]: entry.id,
        hindrances: draft.hindrances.filter(isOwn),
        imprints: draft.imprints.filter(isOwn),
      };
      return entryPick(entry, draft[kind] === entry.id, [], next);
    });
  return [{ layout: "cards", picks }];
}

export function hindranceBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const had = catalogue.features.filter(({ id }) => draft.hindrances.includes(id));
  const forPoints = (entry: FeatureEntry): Pick<Draft> => {
    const selected = had.includes(entry);
    const full = selected ? [] : tooManyHindrances([...had, entry].map(severityOf));
    const next = {
      ...draft,
      hindrances: toggled(
        had.map(({ id }) => id),
        entry.id,
      ),
    };
    return entryPick(entry, selected, [...full, ...clashes(entry, hero, catalogue, selected)], next);
  };
  const forRank = (entry: FeatureEntry): Pick<Draft> => {
    const selected = draft.imprints.includes(entry.id);
    const imprints = toggled(draft.imprints, entry.id);
    const next = { ...draft, imprints: selected ? imprints : imprints.slice(-catalogue.rank) };
    return { ...entryPick(entry, selected, clashes(entry, hero, catalogue, selected), next), id: `rank.${entry.id}` };
  };
  const isOpen = ({ requirements }: FeatureEntry): boolean =>
    requirements.every(({ type, keys }) => type !== "feature" || keys.includes(draft.movement));
  const imprints = catalogue.features.filter(
    (entry) => entry.kind === "imprint" && (isOpen(entry) || had.includes(entry)),
  );
  const ranked: Block<Draft> = {
    title: say("odessa.creation.rankImprints", { value: catalogue.rank }),
    layout: "rows",
    picks: imprints.filter((each) => catalogue.rank > 0 || draft.imprints.includes(each.id)).map(forRank),
  };
  return [
    {
      title: say("savage.feature.group.imprints"),
      hint: say(draft.movement ? "odessa.creation.imprintHint" : "odessa.creation.noMovement"),
      layout: "rows",
      picks: imprints.map(forPoints),
    },
    ...(ranked.picks?.length ? [ranked] : []),
    ...(["major", "minor"] as const).map((severity): Block<Draft> => ({
      title: say(`creation.hindrances.${severity}`),
      layout: "rows",
      picks: catalogue.features
        .filter((entry) => entry.kind === "hindrance" && entry.severity === severity)
        .map(forPoints),
    })),
  ];
}

export function edgeBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const faults = edgeFaults(draft, hero, catalogue);
  const picks = draft.edges.map((edge, index) => ({
    id: `taken.${index}`,
    label: advanceName(edge, catalogue.features),
    selected: true,
    reasons: faults[index] ?? [],
    next: () => ({ ...draft, edges: draft.edges.toSpliced(index, 1) }),
  }));
  const taken: Block<Draft>[] = picks.length > 0 ? [{ title: say("creation.taken"), layout: "chips", picks }] : [];
  if (hero.edges.left <= 0 && hero.points.left < DEAR)
    return [...taken, { hint: say("odessa.creation.noMoreEdges"), layout: "chips" }];
  const menu = edgePicks<Draft>({
    pending: draft.pending,
    character: hero.character,
    terms: startingTerms(catalogue),
    weapons: catalogue.wares.filter(({ arms }) => arms),
    picked: draft.edges.flatMap(({ keys, chosen }) =>
      catalogue.features.filter(({ id }) => id === keys[0]).map((edge) => ({ ...edge, chosen })),
    ),
    pend: (pending) => ({ ...draft, pending }),
    take: (edge) => ({ ...draft, pending: NOTHING_PENDING, edges: [...draft.edges, edge] }),
  });
  return [...taken, ...menu];
}
