import { repeat } from "../../../../core/rules/dealer.ts";
import { type Character, type FeatureEntry, featureObstacles } from "../../../savage/rules/advances.ts";
import { isCapped } from "../../../savage/rules/arms.ts";
import { LOWEST_DIE } from "../../../savage/rules/creation.ts";
import { TraitDealer } from "../../../savage/rules/trait-dealer.ts";
import { ATTRIBUTES } from "../../../savage/rules/traits.ts";
import { COMMON_SKILLS } from "../skills.ts";
import { type Catalogue, type Draft, type Ware, blankDraft } from "./draft.ts";
import { problemsOf } from "./findings.ts";
import { type Hero, gearOf, heroOf, numbersOf, startingTerms } from "./hero.ts";
import { powersLeft } from "../../../savage/rules/powers/learning.ts";
import { powersIn, startingAllowance } from "../gifts/creation.ts";
import { GIFTS, giftAmong } from "../gifts/gifts.ts";

/** Hindrances that would keep a hero from using the weapon they are dealt. */
const DISARMING = ["blind", "one-arm", "pacifist-major", "young"];
const GIFT_CHANCE = 0.3;

class HeroDealer extends TraitDealer<Draft> {
  readonly catalogue: Catalogue;

  constructor(draft: Draft, catalogue: Catalogue, chance: () => number) {
    // The imprints of rank come last, and are not missed until then.
    const legal = (next: Draft): boolean =>
      Object.values(problemsOf(next, { ...catalogue, rank: next.imprints.length })).flat().length === 0;
    super(draft, legal, chance);
    this.catalogue = catalogue;
  }

  get hero(): Hero {
    return heroOf(this.draft, this.catalogue);
  }

  protected get ratings(): Character["ratings"] {
    return this.hero.base.ratings;
  }

  idsOf(kind: string, severity?: string): string[] {
    const fits = (each: FeatureEntry): boolean => each.kind === kind && (!severity || each.severity === severity);
    return this.catalogue.features.filter((each) => fits(each) && !DISARMING.includes(each.id)).map(({ id }) => id);
  }

  /** Leaves out those that need a second choice. */
  takeEdge(wanted: (id: string) => boolean = () => true): boolean {
    const { character } = this.hero;
    const terms = startingTerms(this.catalogue);
    const open = terms.entries.filter(
      (each) =>
        each.kind === "edge" &&
        each.pick === "" &&
        wanted(each.id) &&
        featureObstacles(each, character, terms).length === 0,
    );
    return this.deal(
      open.map(({ id }) => ({ edges: [...this.draft.edges, { kind: "edge", keys: [id], chosen: "" }] })),
    );
  }

  /** Takes their Movement's Gift, with the schooling that it needs, and gives the skill that they cast with. */
  takeGift(): string | null {
    const gift = GIFTS.find(({ movement }) => movement === this.draft.movement);
    const needs = this.catalogue.features.find(({ id }) => id === gift?.key)?.requirements ?? [];
    for (const { type, keys, rating } of needs) {
      repeat(() => type === "trait" && keys.every((key) => (this.ratings[key] ?? 0) < rating) && this.raiseSkill(keys));
    }
    if (!gift || !this.takeEdge((id) => id === gift.key)) return null;
    this.learnPowers();
    return gift.skill ?? powersIn(this.draft, this.catalogue)[0]?.skill ?? null;
  }

  learnPowers(): void {
    const open = (): boolean => powersLeft(this.draft.powers, startingAllowance(this.hero.character)) > 0;
    const novice = (this.catalogue.powers ?? []).filter(({ rank }) => rank === "novice");
    repeat(() => open() && this.deal(novice.map(({ id }) => ({ powers: [...this.draft.powers, id] }))));
  }

  /** Buys one of the sets, if any can be paid for and carried. */
  buy(sets: readonly (readonly Ware[])[]): boolean {
    const baskets = sets.map((set) => ({
      basket: { ...this.draft.basket, ...Object.fromEntries(set.map(({ id }) => [id, 1])) },
    }));
    return this.deal(baskets, (draft) => numbersOf(this.hero, gearOf(draft, this.catalogue)).load.penalty === 0);
  }
}

function goShopping(dealer: HeroDealer): void {
  const { wares } = dealer.catalogue;
  const strength = dealer.hero.character.ratings.strength ?? LOWEST_DIE;
  const on = (shelf: Ware["shelf"]): Ware[] => wares.filter((ware) => ware.shelf === shelf);
  const guns = on("firearm").filter(({ arms }) => arms?.rof === 1 && arms.minStrength <= strength);
  dealer.buy(
    guns.flatMap((gun) =>
      on("cartridges")
        .filter(({ calibre }) => calibre === gun.calibre)
        .map((box) => [gun, box]),
    ),
  );
  dealer.buy(on("melee").flatMap((ware) => (ware.arms && !isCapped(ware.arms, strength) ? [[ware]] : [])));
  for (const shelf of ["kits", "goods"] as const) dealer.buy(on(shelf).map((ware) => [ware]));
}

/** A legal hero with an imprint, every point spent, and a gun they can shoot. `trades` are names for specialisations. */
export function randomDraft(
  name: string,
  catalogue: Catalogue,
  chance: () => number,
  trades: readonly string[],
): Draft {
  const dealer = new HeroDealer({ ...blankDraft(), name }, catalogue, chance);
  const addTo = (list: "hindrances" | "imprints", ids: string[]): boolean =>
    dealer.deal(ids.map((id) => ({ [list]: [...dealer.draft[list], id] })));
  dealer.deal(
    dealer.idsOf("movement").flatMap((movement) => dealer.idsOf("origin").map((origin) => ({ movement, origin }))),
  );
  for (const ids of [dealer.idsOf("imprint"), dealer.idsOf("hindrance", "minor"), dealer.idsOf("hindrance", "minor")])
    addTo("hindrances", ids);
  repeat(() => dealer.draft.imprints.length < catalogue.rank && addTo("imprints", dealer.idsOf("imprint")));
  dealer.deal([
    {
      specialisations: dealer
        .shuffled(trades)
        .slice(0, dealer.hero.trades)
        .map((each) => ({ skill: "technical", name: each })),
    },
  ]);

  dealer.raiseAttribute(["agility"]);
  repeat(() => dealer.hero.attributes.left > 0 && dealer.raiseAttribute(ATTRIBUTES));
  const arcane = chance() < GIFT_CHANCE ? dealer.takeGift() : null;
  for (const key of [...(arcane ? [arcane, arcane] : []), "shooting", "shooting", "fighting", "notice"])
    dealer.raiseSkill([key]);
  const skills = dealer.shuffled(Object.keys(COMMON_SKILLS).filter((key) => key !== "piloting"));
  const learn = (): boolean => dealer.raiseSkill(skills.slice(0, 6)) || dealer.raiseSkill(skills);
  repeat(() => dealer.hero.skills.left > 0 && learn());
  // An edge that needs a skill of its own, or makes learning cheaper, would undo the sums above.
  repeat(() => dealer.takeEdge((id) => id !== "educated" && !giftAmong([id])));
  repeat(learn);
  dealer.learnPowers();
  goShopping(dealer);
  return dealer.draft;
}
