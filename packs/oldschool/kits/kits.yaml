entries:
  - key: warrior
    type: oldschoolKit
    icon: crossed-swords
    origin: book
    name: { en: Warrior's Kit, ru: Набор воина }
    description:
      en: Two weapons of any kind, or one and a shield, and any armour short of full plate. Torches, rope and a whetstone.
      ru: Два любых оружия либо оружие и щит; доспех любой, только не латы. Факелы, верёвка и точило.
    system:
      contents:
        { backpack: 1, purse: 1, bedroll: 1, rations: 7, waterskin: 1, flint: 1, torches: 1, rope: 1, whetstone: 1 }
      arms: 2
      weapons:
        [
          hand-axe,
          battle-axe,
          greataxe,
          club,
          mace,
          flail,
          maul,
          staff,
          dagger,
          short-sword,
          longsword,
          greatsword,
          spear,
          long-spear,
          polearm,
          whip,
          shortbow,
          longbow,
          light-crossbow,
          heavy-crossbow,
          sling,
          javelin,
          wooden-shield,
          iron-shield,
          steel-shield,
        ]
      armors: [hide, bone, mail, breastplate]
      frontLiner: true

  - key: hunter
    type: oldschoolKit
    icon: archer
    origin: book
    name: { en: Hunter's Kit, ru: Набор охотника }
    description:
      en: Two of a dagger, a short sword and the missile weapons, with hide or bone armour. A tent, two snares and a bear trap.
      ru: "Два оружия на выбор: кинжал, короткий меч или стрелковое. Кожаная или костяная броня. Тент, пара силков и капкан."
    system:
      contents:
        { backpack: 1, purse: 1, bedroll: 1, rations: 7, waterskin: 1, flint: 1, tent: 1, snare: 2, bear-trap: 1 }
      arms: 2
      weapons: [dagger, short-sword, shortbow, longbow, light-crossbow, heavy-crossbow, sling, javelin]
      armors: [hide, bone]

  - key: rogue
    type: oldschoolKit
    icon: cloak-dagger
    origin: book
    name: { en: Rogue's Kit, ru: Набор жулика }
    description:
      en: Two short, thrown or light missile weapons, with light armour. Rope and a hook, lockpicks and two doses of poison.
      ru: Два оружия из коротких, метательных и лёгких стрелковых; лёгкий доспех. Верёвка с крюком, отмычки и две порции яда.
    system:
      contents:
        {
          backpack: 1,
          purse: 1,
          bedroll: 1,
          rations: 7,
          waterskin: 1,
          flint: 1,
          rope: 1,
          grappling-hook: 1,
          poison: 2,
          lockpicks: 1,
        }
      arms: 2
      weapons: [dagger, short-sword, club, hand-axe, spear, javelin, shortbow, light-crossbow, sling]
      armors: [hide, bone]

  - key: mage
    type: oldschoolKit
    icon: pointy-hat
    origin: book
    name: { en: Mage's Kit, ru: Набор мага }
    description:
      en: A short weapon or a staff, with light armour. A spellbook, a learned treatise and alchemical ingredients.
      ru: Короткое оружие или посох; лёгкий доспех. Книга заклинаний, учёный трактат и запасы алхимика.
    system:
      contents:
        {
          backpack: 1,
          purse: 1,
          bedroll: 1,
          rations: 7,
          waterskin: 1,
          flint: 1,
          spellbook: 1,
          academic-book: 1,
          ingredients: 1,
        }
      arms: 1
      weapons: [dagger, short-sword, club, hand-axe, staff]
      armors: [hide, bone]

  - key: preacher
    type: oldschoolKit
    icon: holy-symbol
    origin: book
    name: { en: Preacher's Kit, ru: Набор проповедника }
    description:
      en: Two weapons of any kind, or one and a shield, with light or medium armour. A treatise, a holy symbol and scriptures.
      ru: Два любых оружия либо оружие и щит; лёгкий или средний доспех. Трактат, символ веры и писания.
    system:
      contents:
        {
          backpack: 1,
          purse: 1,
          bedroll: 1,
          rations: 7,
          waterskin: 1,
          flint: 1,
          academic-book: 1,
          holy-symbol: 1,
          scriptures: 1,
        }
      arms: 2
      weapons:
        [
          hand-axe,
          battle-axe,
          greataxe,
          club,
          mace,
          flail,
          maul,
          staff,
          dagger,
          short-sword,
          longsword,
          greatsword,
          spear,
          long-spear,
          polearm,
          whip,
          shortbow,
          longbow,
          light-crossbow,
          heavy-crossbow,
          sling,
          javelin,
          wooden-shield,
          iron-shield,
        ]
      armors: [hide, bone, mail]
      frontLiner: true

  - key: healer
    type: oldschoolKit
    icon: first-aid-kit
    origin: book
    name: { en: Healer's Kit, ru: Набор лекаря }
    description:
      en: A short weapon, with light armour. A surgeon's instruments, a book of cures and a first-aid kit.
      ru: Короткое оружие и лёгкий доспех. Инструменты хирурга, лечебник и всё для перевязки.
    system:
      contents:
        {
          backpack: 1,
          purse: 1,
          bedroll: 1,
          rations: 7,
          waterskin: 1,
          flint: 1,
          surgical-instruments: 1,
          healers-book: 1,
          first-aid-kit: 1,
        }
      arms: 1
      weapons: [dagger, short-sword, club, hand-axe]
      armors: [hide, bone]
