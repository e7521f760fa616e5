import { fieldView, labelled } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { saveValue } from "../../../core/apps/save-field.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { copyOf } from "../../../core/creation/entries.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { notify } from "../../../core/platform/notify.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { house } from "../house.ts";
import { PersonModel } from "../models/actor.ts";
import { knownMerits } from "../models/catalogue.ts";
import { ArtModel, MeritModel } from "../models/items.ts";
import { needs, picksAttribute, unmet } from "../rules/merits.ts";
import { ATTRIBUTES } from "../rules/traits.ts";

function askAttribute(name: string): Promise<string | null> {
  return askForm({
    title: name,
    fields: [fieldView("select", "chosen", say("amake.merit.chosen"), "", labelled("amake.trait", ATTRIBUTES))],
    confirm: say("amake.merit.take"),
    read: (entered) => entered("chosen")[0] ?? "",
  });
}

/** A dropped Merit costs nothing, and is taken even without its prerequisites, with a word about them. */
async function takeMerit(person: PersonModel, entry: MeritModel): Promise<void> {
  const { merit } = entry;
  const { candidate } = person;
  const picks = picksAttribute(merit);
  if (!picks && candidate.merits.includes(merit.id)) throw new Refusal("amakeHasMerit", { name: merit.name });
  const chosen = picks ? await askAttribute(merit.name) : "";
  if (chosen === null) return;
  const system = { chosen, ledger: [], madeBy: "" };
  await createItem(person.parent, copyOf(entry.parent, foundry.utils.randomID(), system));
  const late = merit.creationOnly ? [say("amake.merit.creationOnly")] : [];
  for (const reason of [...unmet(merit, knownMerits(), candidate).map(needs), ...late])
    notify("warn", say("amake.creation.about", { name: merit.name, reason }));
}

/** It draws nothing, and only sees to what is dropped on a sheet. */
export const drops: SheetSection = {
  slot: "features",
  partial: "",
  view: () => null,

  async takesDrop(actor, item) {
    const person = modelOf(actor, PersonModel);
    const merit = modelOf(item, MeritModel);
    if (person && merit) await takeMerit(person, merit);
    // An Art on a mortal's sheet would not be seen.
    if (person?.supernatural === false && item.system instanceof ArtModel) {
      if (!game.user.isGM && !house.isOn("supernatural")) throw new Refusal("amakeMortal", { name: actor.name });
      await saveValue(actor, "system.supernatural", true);
    }
    return merit !== null;
  },
};
