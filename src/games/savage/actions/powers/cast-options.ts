import type { Option, Situation } from "../../../../core/actions/kind.ts";
import { seesNumbersOf } from "../../../../core/actions/subjects.ts";
import { labelled } from "../../../../core/apps/field-view.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type Casting, gifts } from "../../gifts.ts";
import { COVER } from "../../rules/circumstances.ts";
import { TARGET_NUMBER } from "../../rules/odds.ts";
import { effectsIn } from "../../rules/powers/power.ts";
import { BANDS } from "../../rules/weapon.ts";
import { namedFor } from "./aiming.ts";
import { castingOf } from "./casting.ts";

export const HARDEST = 20;
const WORDS = { least: 5, most: 15 };

function option(key: string, choices: Option["choices"]): Option[] {
  return choices.length > 1 ? [{ key, label: say(`power.option.${key}`), choices }] : [];
}

export function numbers(from: number, to: number): Option["choices"] {
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    value: String(from + index),
    label: String(from + index),
  }));
}

function variants({ power, caster }: Casting): Option["choices"] {
  return power.ways.map(({ key, name, cost }) => ({
    value: key,
    label: say("power.priced", {
      name: name || key || say("power.plain"),
      price: gifts().priceText(power.free ? 0 : cost, caster.model),
    }),
  }));
}

function namedOptions(casting: Casting): Option[] {
  const { form, caster } = casting;
  const traits = caster.model.traits().filter(({ key }) => !key.startsWith("custom."));
  const [bearer = caster] = namedFor(casting);
  const byChoice = {
    "": () => [],
    options: () => [],
    trait: () => [
      ...option("way", labelled("power.way", ["boost", "lower"])),
      ...option(
        "trait",
        traits
          .toSorted((a, b) => Number(b.key === "fighting") - Number(a.key === "fighting"))
          .map(({ key, label }) => ({ value: key, label })),
      ),
    ],
    weapon: () => option("weapon", seesNumbersOf(game.user, bearer.party) ? gifts().weaponsOf(bearer.model) : []),
    count: () => option("count", numbers(1, form.most)),
    difficulty: () => option("difficulty", numbers(TARGET_NUMBER, HARDEST)),
    words: () => option("words", numbers(WORDS.least, WORDS.most)),
  } satisfies Record<Casting["form"]["choice"], () => Option[]>;
  return byChoice[form.choice]();
}

function aimOptions(casting: Casting): Option[] {
  const { form } = casting;
  const [target] = namedFor(casting);
  const spots =
    form.roll === "attack" && target && seesNumbersOf(game.user, target.party) ? target.model.calledShots() : [];
  const sheltered = effectsIn(form, "cast").some(({ type }) => ["damage", "push", "scatter"].includes(type));
  const listed = (key: string, first: string, choices: Option["choices"]): Option[] =>
    choices.length > 0
      ? [{ key, label: say(`savage.option.${key}`), choices: [{ value: "", label: say(first) }, ...choices] }]
      : [];
  return [
    ...listed("spot", "savage.option.torso", spots),
    ...listed("range", "savage.option.fromMap", form.reach === "ranged" ? labelled("savage.range", BANDS) : []),
    ...listed("cover", "savage.cover.none", sheltered ? labelled("savage.cover", Object.keys(COVER)) : []),
  ];
}

export function castOptions(situation: Situation): Option[] {
  const casting = castingOf(situation);
  return [
    ...option("form", situation.intent.options.stride ? [] : variants(casting)),
    ...gifts().options(casting),
    ...namedOptions(casting),
    ...aimOptions(casting),
  ];
}
