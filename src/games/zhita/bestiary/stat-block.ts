import { plainDescription } from "../../../core/creation/entries.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { naturalFacts } from "../../savage/apps/natural-views.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { type Trait, UNTRAINED, dieText } from "../../savage/rules/traits.ts";
import { vitalsView } from "../apps/vitals.ts";
import type { CreatureModel } from "../models/creature.ts";

/** With absolute numbers, as the book prints them. */
export function spotRows(model: CreatureModel): object[] {
  return model.spots().map(({ key, name, effect, size }) => {
    const { parry, toughness, armor } = model.guard(key, false);
    return { name, effect, size: model.size + size, parry, toughness: `${toughness}${armor ? signed(armor) : ""}` };
  });
}

function dice(traits: Trait[]): string {
  const trained = traits.filter(({ rating }) => rating !== UNTRAINED);
  return trained.map(({ label, rating }) => `${text(label)}\u00a0${dieText(rating)}`).join(" · ");
}

export function entryLine(item: ItemModel): object {
  const [damage] = item instanceof AttackModel ? naturalFacts(item) : [];
  return { name: item.identity.name, detail: damage?.value, text: plainDescription(item) };
}

/** A pack's creature, to read. */
export function statBlock(model: CreatureModel, items: ItemModel[]): object {
  const { parent, size, origin, wildCard, wildness } = model;
  const { pace, swim, fly } = model.derived.speeds;
  return {
    name: parent.name,
    img: parent.img,
    house: origin === "house",
    kind: [
      say(wildCard ? "savage.wildCard" : "savage.extra"),
      say("zhita.sizeOf", { size: size > 0 ? signed(size) : size }),
      ...(wildness ? [say("bestiary.taming.wildness", { number: wildness })] : []),
    ],
    lore: plainDescription(model).split("\n"),
    vitals: vitalsView(model),
    attributes: dice(model.attributeTraits()),
    skills: dice(model.skillTraits()),
    speeds: Object.entries({ pace, swim, fly })
      .flatMap(([key, speed]) => (speed?.total ? [`${translate(`zhita.stat.${key}`)}\u00a0${speed.total}`] : []))
      .join(" · "),
    weakSpots: spotRows(model),
    entries: items.map(entryLine),
  };
}
