topics:
  abilities: [oldschool.abilities]
  checks: [oldschool.check, oldschool.request, oldschool.skills, oldschool.saves, oldschool.trap]
  health:
    - oldschool.hazard
    - oldschool.firstAid
    - oldschool.rest
    - oldschool.bleeding
    - oldschool.damage
    - oldschool.damage.proposed
    - oldschool.part.hitDice
  heroes: [oldschoolHero, oldschoolBackground, oldschool.advance, oldschool.award, oldschool.karma]
  feats: [oldschoolFeat, oldschool.rage, oldschool.fright, oldschool.featList]
  round: [oldschool.chore, oldschool.announcement, oldschool.group.other]
  attacks: [oldschoolAttack, oldschool.attack, oldschool.attacks]
  stunts: [oldschool.stunt, oldschool.freeStunt]
  conditions: [condition, condition.proposed]
  gear:
    [
      oldschoolWeapon,
      oldschoolArmor,
      oldschoolSundry,
      oldschoolKit,
      oldschool.poison,
      oldschool.gearHint,
      stash.stock,
      stash.discard,
      handover,
    ]
  magic: [oldschoolSpell, oldschool.cast, oldschool.surge, oldschool.spells, oldschool.spell.book]
  foes: [oldschoolCreature, oldschoolTrait]
