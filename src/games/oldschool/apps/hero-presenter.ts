import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import type { NamedSum, SheetActions } from "../../../core/apps/actor-presenter.ts";
import { DocumentFields, fieldView, labelled } from "../../../core/apps/field-view.ts";
import { askForm, confirmed } from "../../../core/apps/form-question.ts";
import { openSheet } from "../../../core/apps/item-moves.ts";
import { saveValue } from "../../../core/apps/save-field.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { ask } from "../../../core/platform/requests.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { award, karma } from "../actions/career.ts";
import { SUMMON, animalEntries, animalOwed } from "../actions/companion.ts";
import { animalsOf } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { SpellModel } from "../models/spell.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { HAS_CAST } from "../rules/conditions.ts";
import { KARMA_LIMIT, MAX_LEVEL, pointsOf } from "../rules/levels.ts";
import { SKILLS, extraSkills, languageCount } from "../rules/skills.ts";
import { OldSchoolActorPresenter } from "./actor-presenter.ts";
import { NONE } from "./item-presenter.ts";
import { grow } from "./level-window.ts";
import { checkButton } from "./sheet-views.ts";

function slotsUsed(hero: HeroModel): number {
  return hero.owned(SpellModel).filter(({ takesSlot }) => takesSlot).length;
}

async function togglePrepared(hero: HeroModel, id: string): Promise<void> {
  const spell = modelOf(hero.parent.items.get(id), SpellModel);
  if (!spell) throw new Refusal("itemGone");
  const slots = hero.spellSlots.total;
  if (!spell.prepared && slotsUsed(hero) >= slots) throw new Refusal("oldschool.noSlot", { number: slots });
  const early = !spell.prepared && hero.has(HAS_CAST);
  if (early && !(await confirmed(spell.parent.name, say("oldschool.spell.restFirst"), say("oldschool.spell.prepare"))))
    return;
  await saveValue(spell.parent, "system.prepared", !spell.prepared);
}

async function chooseAnimal(hero: HeroModel): Promise<void> {
  const role = animalOwed(hero);
  if (!role) return;
  const choices = (await animalEntries(role)).map(({ key, parent }) => ({ value: key, label: parent.name }));
  const key = await askForm({
    title: say(`oldschool.role.${role}`),
    intro: animalsOf(hero.parent).length > 0 ? say("oldschool.animal.replaces") : undefined,
    fields: [fieldView("select", "key", say("oldschool.animal.which"), "", choices)],
    confirm: say("handover.take"),
    read: (entered) => entered("key")[0] ?? "",
  });
  if (key) await ask(SUMMON, hero.parent.id ?? "", { hero: hero.parent.uuid, key });
}

/** The players can still read the sheet of a hero who has gone mad. */
async function takeOver({ parent: actor }: HeroModel): Promise<void> {
  if (
    !(await confirmed(
      actor.name,
      say("oldschool.karma.takeOverQuestion", { name: actor.name }),
      say("oldschool.karma.takeOver"),
    ))
  )
    return;
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const owners = Object.entries(actor.ownership).filter(([id, level]) => level === OWNER && !game.users.get(id)?.isGM);
  await updateDocument(actor, { ownership: Object.fromEntries(owners.map(([id]) => [id, OBSERVER])) });
  for (const user of game.users.filter(({ character }) => character === actor))
    await updateDocument(user, { character: null });
}

function karmaView({ karma: value, parent }: HeroModel): object {
  const marks = Array.from({ length: 2 * KARMA_LIMIT + 1 }, (_, index) => index - KARMA_LIMIT);
  const shown = (mark: number): string => (mark === 0 ? "0" : signed(mark));
  return {
    value: shown(value),
    movable: game.user.isGM && !parent.pack,
    marks: marks.map((mark) => ({
      mark,
      text: shown(mark),
      current: mark === value,
      filled: mark * value > 0 && Math.abs(mark) <= Math.abs(value),
      dark: mark < 0,
    })),
    end: Math.abs(value) === KARMA_LIMIT ? say(value < 0 ? "oldschool.karma.mad" : "oldschool.karma.renowned") : null,
    seizable: value === -KARMA_LIMIT && game.user.isGM && parent.hasPlayerOwner,
  };
}

function countWarnings(hero: HeroModel): Phrase[] {
  const allowed = extraSkills(hero.abilityModifier("int"));
  const extra = hero.skills.filter((skill) => skill !== hero.backgroundSkill).length;
  return [
    ...reasonIf(extra > allowed, say("oldschool.warning.skills", { number: allowed })),
    ...reasonIf(
      slotsUsed(hero) > hero.spellSlots.total,
      say("refusal.oldschool.noSlot", { number: hero.spellSlots.total }),
    ),
  ];
}

export class OldSchoolHeroPresenter extends OldSchoolActorPresenter {
  protected override actions(): SheetActions {
    const { actor, hero } = this;
    return {
      ...super.actions(),
      grow: (_target, { detail }) => detail <= 1 && grow(hero),
      award: () => act(intentOf(award.key, actor.uuid)),
      karma: ({ dataset: { mark } }) =>
        Number(mark) !== hero.karma && act(intentOf(karma.key, actor.uuid, { subject: mark }), { audience: EVERYONE }),
      takeOver: () => takeOver(hero),
      prepare: ({ dataset }) => togglePrepared(hero, dataset.item ?? ""),
      chooseAnimal: () => chooseAnimal(hero),
      openAnimal: ({ dataset }) => openSheet(game.actors.get(dataset.animal ?? "")),
    };
  }

  get hero(): HeroModel {
    const { model } = this;
    if (!(model instanceof HeroModel)) throw new Error(`${this.actor.name} is not an Old School hero`);
    return model;
  }

  protected override sums(): Record<string, NamedSum> {
    return { ...super.sums(), slots: { ...this.hero.spellSlots, label: say("oldschool.stat.spellSlots") } };
  }

  #editView(fields: DocumentFields): object {
    const { hero } = this;
    const skills = labelled("oldschool.skill", SKILLS);
    return {
      abilities: ABILITIES.map((key) => fields.number(`system.abilities.${key}`, say(`oldschool.ability.${key}`))),
      life: [
        fields.text("system.background", say("oldschool.background")),
        fields.select("system.backgroundSkill", say("oldschool.backgroundSkill"), [NONE, ...skills]),
        fields.text(
          "system.languages",
          say("oldschool.languagesOf", { number: languageCount(hero.abilityModifier("int")) }),
        ),
        fields.toggle("system.frontLiner", say("oldschool.frontLiner")),
        fields.checks(
          "system.extraSkills",
          say("oldschool.extraSkills", { number: extraSkills(hero.abilityModifier("int")) }),
          skills,
        ),
      ],
      dice: hero.levels.flatMap(({ key }, index) => [
        fields.number(`system.hitDice.${key}`, say("oldschool.level.dieOf", { level: index + 1 })),
        fields.number(`system.hitRolls.${key}`, say("oldschool.level.rolled")),
      ]),
    };
  }

  protected override async view(editing: boolean): Promise<object> {
    const { hero, actor } = this;
    const fields = new DocumentFields(actor);
    const owed = animalOwed(hero);
    const playable = this.sheet.isEditable && !actor.pack;
    const growth =
      hero.featsOwed > 0
        ? say("oldschool.level.takeFeat")
        : hero.awarded > hero.level && say("oldschool.level.rise", { level: hero.level + 1 });
    return {
      ...(await super.view(editing)),
      // A ready hero is ours, but no rule.
      origin: null,
      kind: [
        say("oldschool.level.number", { level: hero.level }),
        hero.background,
        hero.frontLiner && say("oldschool.frontLiner"),
      ].filter(Boolean),
      karma: karmaView(hero),
      growth: playable && growth,
      awardable: playable && game.user.isGM && Math.max(hero.level, hero.awarded) < MAX_LEVEL,
      counts: countWarnings(hero),
      skills: hero.skills.map((skill) => checkButton(hero, `skill.${skill}`, say(`oldschool.skill.${skill}`))),
      languages: { known: hero.languages || "—", number: languageCount(hero.abilityModifier("int")) },
      hitDice: hero.levels.map((die, index) => ({
        ...die,
        level: index + 1,
        points: pointsOf(die, hero.abilityModifier("con")),
      })),
      slots: { used: slotsUsed(hero), total: hero.spellSlots.total, casts: hero.knows("arcaneLore") },
      animals: animalsOf(actor).map(({ parent: { id, name, img } }) => ({ id, name, img })),
      animalOwed: playable && owed && say(`oldschool.animal.${owed}`),
      money: fields.number("system.money", say("oldschool.money")),
      edit: editing && this.#editView(fields),
    };
  }
}
