import * as z from "zod/mini";
import { createActor, updateDocument } from "../platform/casts.ts";
import type { Operation } from "../platform/requests.ts";
import { assertWriter } from "../platform/writer.ts";
import { derivedId } from "../rules/ids.ts";
import { Refusal } from "../rules/phrase.ts";
import { parsed } from "../rules/untrusted.ts";
import type { GuideSource } from "./guide.ts";

export const CREATE_HERO = "createHero";

const request = z.object({ id: z.string().check(z.maxLength(64)), draft: z.unknown() });

/** One draft makes one hero, however often it is sent or served. */
export function heroIdOf(user: User, draftId: string): string {
  return derivedId(CREATE_HERO, user.id ?? "", draftId);
}

export function createHeroOperation<Draft>(source: GuideSource<Draft>): Operation {
  return {
    name: CREATE_HERO,

    async serve(payload, asker) {
      const { id, draft: sent } = parsed(request, payload);
      const guide = await source(asker);
      const draft = guide.read(sent);
      const [problem] = guide.review(draft).problems;
      if (problem) throw new Refusal("illegalHero", { reason: problem.text });

      const heroId = heroIdOf(asker, id);
      const { hero, companions } = await guide.build(draft, heroId);
      const ownership = { [asker.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
      const kept = companions.map((data, index) => ({ ...data, _id: derivedId(heroId, String(index)) }));
      // The hero comes last, as their arrival tells the asker that all is done.
      for (const data of [...kept, { ...hero, _id: heroId }]) {
        assertWriter();
        if (!game.actors.has(data._id)) await createActor({ ...data, ownership });
      }
      assertWriter();
      if (!asker.isGM && !asker.character) await updateDocument(asker, { character: heroId });
    },
  };
}
