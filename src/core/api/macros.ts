/** A macro names its actor and item by id alone, so that no name can break it and no renaming can. */
import { type Subject, subjectOf } from "../actions/subjects.ts";
import { text } from "../platform/text.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { iconPath } from "../system.ts";
import { modeOf, played } from "./functions.ts";

interface Dragged {
  actor: string;
  /** Left out where an item's row was dragged, and none of its buttons. */
  kind?: string;
  subject: string;
  mode?: string;
}

function callOf(name: string, { actor }: Subject, subject: string, [option, value]: (string | undefined)[]): string {
  // A copy's macro serves every copy of its actor, and so outlives the token.
  const who = actor.token?.baseActor?.uuid ?? actor.uuid;
  const options = [...(option && value ? [`${option}: ${JSON.stringify(value)}`] : []), "dialog: event?.shiftKey"];
  return `await game.system.api.${name}(${JSON.stringify(who)}, ${JSON.stringify(subject)}, { ${options.join(", ")} });`;
}

async function scriptFor(owner: Subject, { kind, subject, mode }: Dragged): Promise<[label: Phrase, command: string]> {
  const rules = played();
  const uses = rules.usesOf(owner).filter((use) => use.subject === subject);
  const trait = rules.traitsOf(owner).find(({ value }) => value === subject);
  if (trait && (kind ? kind === rules.kinds.rollTrait : uses.length === 0))
    return [trait.label, callOf("rollTrait", owner, subject, [rules.traitMode, mode])];
  const use = uses.find((each) => each.kind === kind && each.mode === mode) ?? uses[0];
  if (use) {
    // The usual way goes unnamed, unless it is one of several things that the item can do.
    const named = use === uses[0] && !use.named ? "" : modeOf(use);
    return [use.label, callOf("useItem", owner, subject, ["mode", named])];
  }
  const item = owner.actor.items.get(subject);
  if (!item) throw new Refusal("itemGone");
  return [item.name, `(await fromUuid(${JSON.stringify(item.uuid)}))?.sheet.render({ force: true });`];
}

export async function putOnHotbar(dragged: Dragged, slot: number): Promise<void> {
  if (!game.user.hasPermission("MACRO_SCRIPT")) throw new Refusal("noScripts");
  const owner = subjectOf(dragged.actor);
  const [label, command] = await scriptFor(owner, dragged);
  const name = text(say("macro.name", { label, name: owner.actor.name }));
  const img = owner.actor.items.get(dragged.subject)?.img ?? iconPath("rolling-dices");
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
