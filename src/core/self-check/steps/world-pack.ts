import { ActorModel } from "../../models/actor.ts";
import { replacing, rewriteDocuments } from "../../platform/casts.ts";
import { storedValue } from "../../platform/lookup.ts";
import { indexOf } from "../../platform/pack-index.ts";
import { translate } from "../../platform/text.ts";
import { present, same } from "../expect.ts";
import { STAGE_PACK } from "../marks.ts";
import { type Stage, removePack } from "../stage.ts";

/** As a migration treats a locked pack, and as the browser reads one. */
export async function worldPack({ fighters: [{ token }] }: Stage): Promise<void> {
  const source = present("TokenDocument#baseActor", token.baseActor).toObject();
  const metadata = {
    type: "Actor" as const,
    name: STAGE_PACK.replace("world.", ""),
    label: translate("selfCheck.title"),
    ownership: { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" } as const,
  };
  try {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
    same("createCompendium", [pack.collection, pack.metadata.packageType], [STAGE_PACK, "world"]);
    await Actor.implementation.create({ ...source, folder: null }, { pack: STAGE_PACK });
    await pack.configure({ locked: true });
    same("configure({ locked: true })", pack.locked, true);

    const documents: unknown[] = await pack.getDocuments();
    const entry = present(`${STAGE_PACK}: Actor`, documents.filter((each) => each instanceof Actor)[0]);
    same(`${entry.uuid}: system`, entry.system instanceof ActorModel, true);
    await pack.configure({ locked: false });
    same("configure({ locked: false })", pack.locked, false);
    const stored = structuredClone(storedValue(entry, "system"));
    const system = { ...(typeof stored === "object" && stored), description: "<p>4</p>" };
    same("updateDocuments({ pack })", await rewriteDocuments([[entry, replacing("system", system)]]), [entry.id]);
    const rows = await indexOf(pack, ["description"]);
    same("getIndex({ fields })", rows[0]?.text("system.description"), system.description);
  } finally {
    await removePack();
  }
}
