/** The world's copies of a game's ready heroes. */
import type { GameDefinition } from "./game-definition.ts";
import { ActorModel } from "./models/actor.ts";
import { createActor, updateDocument } from "./platform/casts.ts";
import { modelOf } from "./platform/lookup.ts";
import { Refusal } from "./rules/phrase.ts";
import { type Language, SYSTEM_ID, packName } from "./system.ts";

const keyOf = (actor: Actor): string | undefined => modelOf(actor, ActorModel)?.key;

/** The world may not play this game or language yet. */
async function entriesOf({ key, heroPack }: GameDefinition, language: Language): Promise<Actor[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${packName(key, heroPack, language)}`);
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  return documents.filter((each): each is Actor => each instanceof Actor).toSorted((a, b) => a.sort - b.sort);
}

/** In whichever language it was imported. */
function copyOf(entry: Actor): Actor | undefined {
  return game.actors.find((actor) => actor.type === entry.type && keyOf(actor) === keyOf(entry));
}

async function imported(entry: Actor | undefined, name = entry?.name): Promise<Actor> {
  const data = entry && game.actors.fromCompendium(entry, { keepId: false, clearFolder: true });
  const hero =
    data &&
    (await createActor({
      ...data,
      _id: foundry.utils.randomID(),
      name,
      prototypeToken: { ...data.prototypeToken, name },
    }));
  if (!hero) throw new Refusal("noHeroes");
  return hero;
}

/** The world's copy of a ready hero, imported now if it has none. */
export async function readyHero(played: GameDefinition, language: Language, key: string): Promise<Actor> {
  const entry = (await entriesOf(played, language)).find((each) => keyOf(each) === key);
  return (entry && copyOf(entry)) ?? imported(entry);
}

export function playersWithoutHero(): User.Stored[] {
  return game.users.filter((user) => !user.isGM && !user.character);
}

function isFreeFor(player: User, hero: Actor | undefined): boolean {
  const holds = (user: User): boolean =>
    user.character?.id === hero?.id || (!user.isGM && hero?.testUserPermission(user, "OWNER") === true);
  return !hero || !game.users.some((user) => user.id !== player.id && holds(user));
}

/** Gives each player who has no character a ready hero that nobody plays, or a copy once those have run out. */
export async function dealHeroes(played: GameDefinition, language: Language): Promise<void> {
  const entries = await entriesOf(played, language);
  for (const [index, player] of playersWithoutHero().entries()) {
    const free = entries.find((entry) => isFreeFor(player, copyOf(entry)));
    const spare = entries[index % entries.length];
    const name = `${spare?.name} (${player.name})`;
    const hero = free ? (copyOf(free) ?? (await imported(free))) : await imported(spare, name);
    await updateDocument(hero, { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await updateDocument(player, { character: hero.id });
  }
}
