import { repeat } from "../../../../core/rules/dealer.ts";
import { advanceBlocks } from "../../../savage/rules/advance-picks.ts";
import { ADVANCE_KINDS, type Character } from "../../../savage/rules/advances.ts";
import { TraitDealer } from "../../../savage/rules/trait-dealer.ts";
import { ATTRIBUTES, UNTRAINED } from "../../../savage/rules/traits.ts";
import { TERRAINS } from "../gear.ts";
import { NANOTECHNOLOGY, termsOf, unspent } from "../growth.ts";
import { LIVESTOCK } from "../market.ts";
import { COMMON_SKILLS } from "../skills.ts";
import { type Catalogue, type Draft, type Ware, blankDraft } from "./draft.ts";
import { problemsOf } from "./findings.ts";
import { type Hero, allowanceOf, gearOf, heroOf, numbersOf, powersOf } from "./hero.ts";
import { ANIMAL_PRICES } from "./shop.ts";
import { powersLeft } from "../../../savage/rules/powers/learning.ts";

/** Hindrances that would keep a hero from using the weapon they are dealt. */
const DISARMING = ["blind", "one-arm", "bad-eyes", "pacifist-major"];
const SPARE_EGGS = 2;
/** How many of those who could take Nanotechnology do. */
const MAGES = 0.7;

class HeroDealer extends TraitDealer<Draft> {
  readonly #catalogue: Catalogue;

  constructor(name: string, catalogue: Catalogue, chance: () => number) {
    super(
      { ...blankDraft(), name },
      (draft) => Object.values(problemsOf(draft, catalogue)).flat().length === 0,
      chance,
    );
    this.#catalogue = catalogue;
    this.draft.terrain = this.shuffled(TERRAINS)[0] ?? "forest";
  }

  get hero(): Hero {
    return heroOf(this.draft, this.#catalogue);
  }

  protected get ratings(): Character["ratings"] {
    return this.hero.base.ratings;
  }

  /** Clicks through the same menu as a player, leaving out what needs a second choice. */
  advance(): boolean {
    const { character, career } = this.hero;
    const terms = termsOf(career, this.#catalogue.features);
    return ["edge" as const, ...this.shuffled(ADVANCE_KINDS)].slice(this.chance() < 0.5 ? 0 : 1).some((kind) => {
      const picks = advanceBlocks<Partial<Draft> | null>({
        pending: { kind, keys: [], chosen: "" },
        character,
        terms,
        weapons: [],
        picked: [],
        pend: () => null,
        take: (advance) => ({ advances: [...this.draft.advances, advance] }),
      }).flatMap((block) => block.picks ?? []);
      // The skill points are spent by now, and the gift is no use without its skill.
      const useful = picks.filter(({ id, reasons }) => !reasons?.length && id !== `edge.${NANOTECHNOLOGY}`);
      return this.deal(useful.flatMap((pick) => pick.next() ?? []));
    });
  }

  /** Buys one of the sets, if any can be paid for and carried. */
  buy(sets: readonly (readonly Ware[])[], spare = SPARE_EGGS): boolean {
    const baskets = sets.map((set) => ({
      basket: { ...this.draft.basket, ...Object.fromEntries(set.map(({ id }) => [id, 1])) },
    }));
    return this.deal(baskets, (draft) => {
      const hero = heroOf(draft, this.#catalogue);
      return hero.eggs.left >= spare && numbersOf(hero, gearOf(draft, this.#catalogue, hero)).burden.level === "none";
    });
  }
}

function goShopping(dealer: HeroDealer, { wares }: Catalogue): void {
  const { ratings, features } = dealer.hero.character;
  const each = (wanted: (ware: Ware) => boolean): Ware[][] => wares.filter(wanted).map((ware) => [ware]);
  const suits = ({ arms }: Ware): boolean => Boolean(arms?.die) && (arms?.die ?? 0) <= (ratings.strength ?? 0);
  const bows = wares.filter((ware) => ware.category === "ranged" && suits(ware));
  const shots = wares.filter(({ category }) => category === "ammunition");
  const kits = bows.flatMap((bow) =>
    shots.filter(({ arms }) => arms?.die === bow.arms?.ammunition).map((shot) => [bow, shot]),
  );

  dealer.buy(
    each(({ id }) => id === "sack"),
    0,
  );
  const blades = each((ware) => ware.category === "melee" && suits(ware));
  const shoots = (ratings.shooting ?? UNTRAINED) > (ratings.fighting ?? UNTRAINED);
  if (!(shoots && dealer.buy(kits))) dealer.buy(blades, 0);
  const pets = Object.keys(ANIMAL_PRICES).filter((key) => !LIVESTOCK.includes(key));
  if (features.includes("beast-bond")) dealer.deal(pets.map((key) => ({ animals: { [key]: 1 } })));
  for (const category of ["clothing", "armor", "shield", "helmet"])
    dealer.buy(each((ware) => ware.category === category));
}

/** A legal hero with every point spent, a weapon they are trained in, and no overload. */
export function randomDraft(name: string, catalogue: Catalogue, chance: () => number): Draft {
  const dealer = new HeroDealer(name, catalogue, chance);
  const idsOf = (kind: string, severity?: string): string[] =>
    catalogue.features
      .filter((each) => each.kind === kind && (!severity || each.severity === severity) && !DISARMING.includes(each.id))
      .map(({ id }) => id);

  dealer.deal(idsOf("race").flatMap((race) => idsOf("class").map((calling) => ({ race, calling }))));
  for (const severity of ["major", "minor", "minor"])
    dealer.deal(idsOf("hindrance", severity).map((id) => ({ hindrances: [...dealer.draft.hindrances, id] })));

  for (const key of ["agility", "strength"] as const) dealer.raiseAttribute([key]);
  repeat(() => dealer.raiseAttribute(ATTRIBUTES));

  const skills = dealer.shuffled(Object.keys(COMMON_SKILLS));
  dealer.deal([{ freeSkills: skills.slice(0, dealer.hero.freeSkills) }]);
  if (chance() < MAGES) {
    const gift = { kind: "edge" as const, keys: [NANOTECHNOLOGY], chosen: "" };
    if (dealer.deal([{ advances: [gift] }])) dealer.deal([{ skills: { [NANOTECHNOLOGY]: 8 } }]);
  }
  const arms = chance() < 0.6 ? "fighting" : "shooting";
  for (const key of ["fighting", arms, arms, "intelligentsia", "notice", "swimming"]) dealer.raiseSkill([key]);
  repeat(() => dealer.raiseSkill(skills.slice(0, 6)) || dealer.raiseSkill(skills));

  repeat(() => unspent(dealer.hero.career) > 0 && dealer.advance());
  repeat(() => {
    const known = powersOf(dealer.draft, dealer.hero);
    const fresh = catalogue.powers.filter(({ id }) => !known.includes(id));
    const open = powersLeft(known, allowanceOf(dealer.hero)) > 0 ? fresh : [];
    return dealer.deal(open.map(({ id }) => ({ powers: [...dealer.draft.powers, id] })));
  });
  goShopping(dealer, catalogue);
  return dealer.draft;
}
