import { fieldView, labelled } from "../../../core/apps/field-view.ts";
import { askForm, confirmed } from "../../../core/apps/form-question.ts";
import { copyOf, idOf } from "../../../core/creation/entries.ts";
import { GearModel } from "../../../core/models/item.ts";
import { createItem, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { kitOf, packedData, wareOf } from "../creation/catalogue.ts";
import { OldSchoolActorModel } from "../models/actor.ts";
import { entriesOf, termsOf, weaponKinds } from "../models/catalogue.ts";
import { HeroModel } from "../models/hero.ts";
import { BackgroundModel, FeatModel, KitModel } from "../models/items.ts";
import { SpellModel } from "../models/spell.ts";
import { ACADEMIC_BOOK, HOLY_SYMBOL, type Ware } from "../rules/creation/draft.ts";
import { armorsOffered, armsOffered, holds, outfitOf } from "../rules/creation/outfit.ts";
import { FAMILIAR_SPELL, FEAT, featObstacles } from "../rules/feats.ts";
import { NONE } from "./item-presenter.ts";

const freshId = (): string => foundry.utils.randomID();

async function unpack(actor: Actor, model: KitModel): Promise<void> {
  const gear = entriesOf("gear", GearModel);
  const [kit, wares] = [kitOf(model), gear.map(wareOf)];
  const select = (path: string, label: string, offered: Ware[]): ReturnType<typeof fieldView>[] => {
    const choices = offered.map(({ id, name }) => ({ value: id, label: name }));
    return choices.length > 0
      ? [fieldView("select", path, say(`oldschool.${label}`), choices[0]?.value, [...choices, NONE])]
      : [];
  };
  const typed = Object.entries({ field: ACADEMIC_BOOK, faith: HOLY_SYMBOL }).filter(([, entry]) => holds(kit, entry));
  const outfit = await askForm({
    title: kit.name,
    confirm: say("handover.take"),
    fields: [
      ...select("arms", "creation.mainWeapon", armsOffered(kit, wares, 0)),
      ...select("second", "creation.secondWeapon", armsOffered(kit, wares, 1)),
      ...select("armor", "category.armor", armorsOffered(kit, wares)),
      ...typed.map(([key]) => fieldView("text", key, say(`oldschool.creation.${key}`), "")),
    ],
    read(entered) {
      const [main = "", second = "", armor = "", field = "", faith = ""] = [
        "arms",
        "second",
        "armor",
        "field",
        "faith",
      ].map((key) => entered(key)[0]);
      return outfitOf(kit, wares, { arms: [main, second], armor, field, faith, scriptures: true });
    },
  });
  for (const packed of outfit ?? []) await createItem(actor, packedData(gear, packed, freshId()));
}

/** A feat that is dropped rather than earned warns of what bars it, and blocks nothing. */
async function learn(owner: OldSchoolActorModel, feat: FeatModel): Promise<void> {
  const { name } = feat.parent;
  const skills = owner instanceof HeroModel ? owner.skills : [];
  const choices = feat.pick === "weapon" ? weaponKinds(owner) : labelled("oldschool.skill", skills);
  const chosen =
    feat.pick === "none"
      ? ""
      : await askForm({
          title: name,
          confirm: say("handover.take"),
          fields: [fieldView("select", "chosen", say(`oldschool.feats.pick.${feat.pick}`), "", choices)],
          read: (entered) => entered("chosen")[0] ?? "",
        });
  if (chosen === null) return;
  const unearned = owner instanceof HeroModel && owner.featsOwed <= 0 ? [say("oldschool.feats.noneOwed")] : [];
  const [reason] = [...featObstacles(termsOf(feat), chosen, { feats: owner.feats, skills }), ...unearned];
  if (reason && !(await confirmed(name, say("oldschool.feats.anyway", { reason }), say("handover.take")))) return;
  await createItem(owner.parent, copyOf(feat.parent, freshId(), { chosen, ledger: [], madeBy: "" }));
  const spell =
    idOf(feat) === FEAT.familiar && entriesOf("spells", SpellModel).find(({ key }) => key === FAMILIAR_SPELL);
  if (spell) await createItem(owner.parent, copyOf(spell.parent, freshId()));
}

/** Deals with the entries that become something other than a plain copy, and gives true if it did. */
export async function takesDrop(actor: Actor, item: Item): Promise<boolean> {
  const { system, name } = item;
  const owner = modelOf(actor, OldSchoolActorModel);
  if (!owner) return false;
  if (system instanceof KitModel) await unpack(actor, system);
  else if (system instanceof FeatModel) await learn(owner, system);
  else if (system instanceof SpellModel) {
    if (system.key !== "" && owner.owned(SpellModel).some(({ key }) => key === system.key))
      throw new Refusal("oldschool.knownAlready", { name });
    await createItem(actor, copyOf(item, freshId(), { prepared: false, ledger: [], madeBy: "" }));
  } else if (system instanceof BackgroundModel) {
    if (!(owner instanceof HeroModel)) throw new Refusal("oldschool.heroesOnly", { name });
    await updateDocument(actor, { system: { background: name, backgroundSkill: system.skill } });
  } else return false;
  return true;
}
