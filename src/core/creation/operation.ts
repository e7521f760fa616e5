import * as z from "zod/mini";
import { createActor, updateDocument } from "../platform/casts.ts";
import type { Operation } from "../platform/requests.ts";
import { assertWriter } from "../platform/writer.ts";
import { derivedId } from "../rules/ids.ts";
import { Refusal } from "../rules/phrase.ts";
import { parsed } from "../rules/untrusted.ts";
import { fillIn, filledFrom, isBlank } from "./blank-hero.ts";
import type { GuideSource } from "./guide.ts";

export const CREATE_HERO = "createHero";

const request = z.object({ id: z.string().check(z.maxLength(64)), draft: z.unknown(), into: z.optional(z.string()) });

/** One draft makes one hero, however often it is sent or served. */
export function heroIdOf(user: User, draftId: string): string {
  return derivedId(CREATE_HERO, user.id ?? "", draftId);
}

export function heroMadeFrom(user: User, draftId: string): Actor | undefined {
  return game.actors.get(heroIdOf(user, draftId)) ?? filledFrom(heroIdOf(user, draftId));
}

export function createHeroOperation<Draft>(source: GuideSource<Draft>): Operation {
  return {
    name: CREATE_HERO,

    async serve(payload, asker) {
      const { id, draft: sent, into = "" } = parsed(request, payload);
      const guide = await source(asker);
      const draft = guide.read(sent);
      const [problem] = guide.review(draft).problems;
      if (problem) throw new Refusal("illegalHero", { reason: problem.text });

      const mark = heroIdOf(asker, id);
      // A sheet that has been written on meanwhile is left alone, and the hero is made beside it.
      const blank = game.actors.find(
        (each) => each.id === into && isBlank(each) && each.testUserPermission(asker, "OWNER"),
      );
      const heroId = (heroMadeFrom(asker, id) ?? blank)?.id ?? mark;
      const { hero, companions } = await guide.build(draft, heroId);
      const ownership = blank ? { ...blank.ownership } : { [asker.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
      const kept = companions.map((data, index) => ({ ...data, _id: derivedId(heroId, String(index)) }));
      // The hero comes last, as their arrival tells the asker that all is done.
      for (const data of [...kept, { ...hero, _id: heroId }]) {
        assertWriter();
        if (!game.actors.has(data._id)) await createActor({ ...data, ownership });
      }
      assertWriter();
      const sheet = heroId === mark ? undefined : game.actors.get(heroId);
      if (sheet) await fillIn(sheet, hero, mark);
      if (!asker.isGM && !asker.character) await updateDocument(asker, { character: heroId });
    },
  };
}
