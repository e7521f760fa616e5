import * as z from "zod/mini";
import { controls } from "../../../core/actions/subjects.ts";
import { packDocuments } from "../../../core/packs.ts";
import { type Data, createActor, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf, worldActor } from "../../../core/platform/lookup.ts";
import type { Operation } from "../../../core/platform/requests.ts";
import { assertWriter } from "../../../core/platform/writer.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { CreatureModel, animalsOf } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { FEAT } from "../rules/feats.ts";

export const SUMMON = "oldschool.companion";

const request = z.object({ hero: z.string(), key: z.string() });

export async function animalEntries(role: CreatureModel["role"]): Promise<CreatureModel[]> {
  const actors = (await packDocuments("companions")).filter((each) => each instanceof Actor);
  return actors.flatMap((actor) => modelOf(actor, CreatureModel) ?? []).filter((animal) => animal.role === role);
}

/** The sort of animal that a hero's feats give them and they do not have: none, once a living one is theirs. */
export function animalOwed(hero: HeroModel): "companion" | "familiar" | null {
  const role = hero.hasFeat(FEAT.familiar) ? "familiar" : hero.hasFeat(FEAT.companion) ? "companion" : null;
  return animalsOf(hero.parent).some((animal) => animal.role === role && !animal.dead) ? null : role;
}

export function animalData({ parent }: CreatureModel, keeper: { uuid: string; name: string }): Data {
  const name = `${parent.name} (${keeper.name})`;
  const { _stats, folder: _folder, ...data } = parent.toObject();
  const wild: Data = data;
  return foundry.utils.mergeObject(wild, { name, system: { keeper: keeper.uuid }, prototypeToken: { name } });
}

/** Players cannot make actors. A familiar takes the place of the companion, who stays in the world with no keeper. */
export const companionOperation: Operation = {
  name: SUMMON,

  async serve(payload, asker, requestId) {
    const { hero: uuid, key } = parsed(request, payload);
    const hero = modelOf(worldActor(uuid), HeroModel);
    const _id = derivedId(SUMMON, requestId);
    if (!hero) throw new Refusal("gone");
    const { name, ownership } = hero.parent;
    if (!controls(asker, uuid)) throw new Refusal("notYours", { name });
    if (game.actors.has(_id)) return;
    const role = animalOwed(hero);
    const entry = role && (await animalEntries(role)).find((each) => each.key === key);
    if (!entry) throw new Refusal("oldschool.noAnimal", { name });
    assertWriter();
    for (const former of animalsOf(hero.parent)) await updateDocument(former.parent, { "system.keeper": "" });
    await createActor({ ...animalData(entry, { uuid, name }), _id, ownership });
  },
};
