import type { ActionKind } from "../../../core/actions/kind.ts";
import { MAX_REASON } from "../../../core/actions/roll-request.ts";
import { copyOf, idOf, plainDescription } from "../../../core/creation/entries.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { type Change, gain, grant } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { joined, ruled, step } from "../../../core/rules/steps.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { PersonModel } from "../models/actor.ts";
import { keptArts, keptMerits, knownMerits } from "../models/catalogue.ts";
import { ArtModel, MeritModel } from "../models/items.ts";
import { AIDS } from "../rules/check.ts";
import { MAX_AWARD, balanceOf, booked, featCost, limitOf, raiseCost } from "../rules/experience.ts";
import { houseStamp } from "../rules/manual.ts";
import { needs, unmet } from "../rules/merits.ts";
import { STEP, type Trait, ratingPath } from "../rules/traits.ts";
import { personIn } from "./effort.ts";
import { deedOf } from "./will.ts";

export const AWARD_LIMITS = { min: -MAX_AWARD, max: MAX_AWARD, integer: true };

/** Something that experience can buy. */
export interface Lesson {
  /** A raise names the rating that it leads to, so that a repeated click cannot buy two. */
  id: string;
  shelf: Trait["kind"] | "feat";
  label: Phrase;
  img?: string;
  text?: string;
  cost: number;
  reasons: Phrase[];
  change(card: string): Change;
}

function raise(person: PersonModel, trait: Trait): Lesson[] {
  const { key, kind, label, rating } = trait;
  const item = person.parent.items.get(key);
  const to = rating + STEP;
  if (to > (modelOf(item, MeritModel)?.maxPoints ?? limitOf(kind, person.supernatural))) return [];
  const path = ratingPath(trait, item !== undefined);
  const change = (): Change => gain((item ?? person.parent).uuid, path, STEP);
  const cost = raiseCost(kind, rating, to, house);
  return [
    {
      id: `${key}:${to}`,
      shelf: kind,
      label: say("amake.growth.raise", { name: label, from: rating, to }),
      cost,
      reasons: [],
      change,
    },
  ];
}

function novelty(
  person: PersonModel,
  entry: ItemModel,
  system: Record<string, unknown>,
): Pick<Lesson, "id" | "label" | "img" | "text" | "change"> {
  const id = idOf(entry);
  const { name, img } = entry.parent;
  const change = (card: string): Change => grant(card, person.parent.uuid, id, copyOf(entry.parent, "", system));
  return { id, label: name, img: img ?? "", text: plainDescription(entry), change };
}

/** Personal Merits and Willpower are not for sale. */
export function lessonsFor(person: PersonModel): Lesson[] {
  const { candidate } = person;
  const known = knownMerits();
  const merits = keptMerits.of(MeritModel).flatMap((entry): Lesson[] => {
    const { kind, points, creationOnly } = entry;
    if ((kind !== "feat" && kind !== "background") || creationOnly || candidate.merits.includes(idOf(entry))) return [];
    const cost = kind === "feat" ? featCost(points, house) : raiseCost(kind, 0, points, house);
    const reasons = unmet(entry.merit, known, candidate).map(needs);
    return [{ ...novelty(person, entry, {}), shelf: kind, cost, reasons }];
  });
  const had = person.owned(ArtModel);
  const arts = (person.supernatural ? keptArts.of(ArtModel) : [])
    .filter((entry) => !had.map(idOf).includes(idOf(entry)))
    .map((entry): Lesson => {
      return {
        ...novelty(person, entry, { rating: STEP }),
        shelf: "art",
        cost: raiseCost("art", 0, STEP, house),
        reasons: [],
      };
    });
  const left = balanceOf(person.experience);
  return [...person.traits.flatMap((trait) => raise(person, trait)), ...merits, ...arts].map((lesson) => {
    const dear = reasonIf(lesson.cost > left, say("creation.tooDear", { cost: lesson.cost, left }));
    return { ...lesson, reasons: [...lesson.reasons, ...dear] };
  });
}

export const learn: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.learn",

  read({ id, actor, intent }) {
    const lesson = lessonsFor(personIn(actor)).find((each) => each.id === intent.subject);
    if (!lesson) throw new Refusal("offerGone");
    const { label, cost, reasons } = lesson;
    if (reasons[0]) throw new Refusal("amakeCannotLearn", { name: label, reason: reasons[0] });
    const changes = [booked(actor.party.uuid, -cost, label), lesson.change(id)];
    const bought = ruled(say("amake.growth.bought", { name: label, number: cost }), "good", ...changes);
    return deedOf(
      say("amake.growth.spend"),
      iconPath("progression"),
      joined(step({ rows: [houseStamp("building")] }), bought),
    );
  },
};

/** Gives its targets the option `amount` in experience. With the subject `episode`, everybody's Passions and luck return. */
export const award: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.award",
  gmOnly: true,

  read({ intent: { subject, options }, targets }) {
    const episode = subject === "episode";
    const { amount = "0", reason = "" } = options;
    const number = readNumber(amount, AWARD_LIMITS);
    if (reason.length > MAX_REASON) throw new Refusal("tooLong", { max: MAX_REASON });
    const label = reason || say(episode ? "amake.episode.line" : "amake.growth.award");
    const earners = number === 0 ? [] : [...new Map(targets.map(({ party }) => [party.uuid, party])).values()];
    const awards = earners.map(({ uuid, name }) =>
      ruled(say("amake.growth.earned", { name, number }), "good", booked(uuid, number, label)),
    );
    const renewals = everyActor().flatMap((actor) => {
      const used = modelOf(actor, PersonModel)?.used;
      return AIDS.flatMap((aid) => (used?.[aid] ? [gain(actor.uuid, `system.used.${aid}`, -used[aid])] : []));
    });
    const deed = joined(episode ? ruled(say("amake.episode.renewed"), "plain", ...renewals) : step(), ...awards);
    return deedOf(say(episode ? "amake.episode.title" : "amake.growth.award"), iconPath("clapperboard"), deed);
  },
};
