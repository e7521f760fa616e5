entries:
  - key: vera-lanskaya
    type: amakeHero
    icon: magnifying-glass
    origin: house
    name: { en: Vera Lanskaya, ru: Вера Ланская }
    description:
      en: A homicide detective who was suspended for refusing to close a case in which the victim kept phoning her. She still has the file and the pistol.
      ru: Следователь убойного отдела. Отстранена за отказ закрыть дело, потерпевший по которому продолжал ей звонить. Папка и пистолет остались у неё.
    system:
      person:
        obsession: { en: The truth, ru: Истина }
        fear: { en: Deep water, ru: Глубокая вода }
        rage: { en: Those who buy their way out, ru: "Те, кто откупается" }
        noble: { en: Never abandon a witness, ru: Не бросать свидетелей }
        personality: { en: The last honest cop, ru: Последний честный мент }
      attributes:
        {
          intelligence: 25,
          wits: 35,
          resolve: 30,
          strength: 20,
          dexterity: 40,
          stamina: 25,
          charisma: 20,
          manipulation: 25,
          conviction: 30,
        }
      abilities:
        {
          empathy: 20,
          intimidation: 20,
          streetwise: 20,
          dodge: 20,
          brawl: 20,
          athletics: 15,
          alertness: 30,
          drive: 20,
          firearms: 40,
          larceny: 20,
          stealth: 20,
          investigation: 30,
          law: 20,
          medicine: 10,
        }
      willpower: 6
      freebies:
        {
          dexterity: 5,
          conviction: 5,
          firearms: 10,
          athletics: 5,
          alertness: 10,
          medicine: 10,
          willpower: 1,
          merits: 30,
        }
      personal:
        - ability: firearms
          name: { en: Range Drills, ru: Служебный тир }
          penumbra:
            { en: "service weapons, gun law, who sells what", ru: "табельное оружие, закон об оружии, кто чем торгует" }
    items:
      - use: gear/unarmed
      - use: merits/doublethink
      - use: merits/status
        system: { points: 30 }
      - use: merits/allies
        system: { points: 40 }
      - use: merits/enemy
      - use: gear/light-pistol
      - use: gear/leather-jacket
        system: { carry: worn }

  - key: ilya-gromov
    type: amakeHero
    icon: doctor-face
    origin: house
    name: { en: Ilya Gromov, ru: Илья Громов }
    description:
      en: A night-shift paramedic. Last winter he brought back a patient who had been dead for two days, and he has not slept properly since.
      ru: Фельдшер ночной смены. Прошлой зимой он откачал пациента, который был мёртв уже двое суток, и с тех пор толком не спит.
    system:
      person:
        obsession: { en: Cheating death, ru: Обмануть смерть }
        fear: { en: Being buried alive, ru: Быть похороненным заживо }
        rage: { en: Bystanders who only film, ru: Зеваки с телефонами }
        noble: { en: Treat whoever is bleeding, ru: "Лечить любого, кто ранен" }
        personality: { en: A tired joker, ru: Усталый шутник }
      attributes:
        {
          intelligence: 40,
          wits: 30,
          resolve: 25,
          strength: 25,
          dexterity: 30,
          stamina: 30,
          charisma: 25,
          manipulation: 20,
          conviction: 25,
        }
      abilities:
        {
          empathy: 30,
          persuasion: 20,
          dodge: 20,
          athletics: 20,
          alertness: 20,
          drive: 30,
          weaponry: 20,
          crafts: 10,
          medicine: 45,
          science: 30,
          academics: 20,
          computer: 20,
          hearthWisdom: 20,
          law: 10,
        }
      willpower: 6
      freebies: { intelligence: 5, stamina: 5, medicine: 15, alertness: 20, crafts: 10, willpower: 1, merits: 10 }
      personal:
        - ability: medicine
          name: { en: Emergency Care, ru: Скорая помощь }
          penumbra:
            {
              en: "every hospital's back door, drugs by their street names",
              ru: "чёрные ходы всех больниц, уличные названия препаратов",
            }
    items:
      - use: gear/unarmed
      - use: merits/lucky
      - use: merits/allies
        system: { points: 30 }
      - use: merits/wealth
        system: { points: 20 }
      - use: merits/addiction
      - use: gear/baseball-bat

  - key: timur-askerov
    type: amakeHero
    icon: muscle-up
    origin: house
    name: { en: Timur Askerov, ru: Тимур Аскеров }
    description:
      en: A former kickboxer who works the door of a club. One night he let in a guest with no reflection, and his brother left with her.
      ru: Бывший кикбоксёр, теперь вышибала в клубе. Однажды он впустил гостью без отражения, и с ней ушёл его брат.
    system:
      person:
        obsession: { en: Family, ru: Семья }
        fear: { en: Hospitals, ru: Больницы }
        rage: { en: Anyone who hits the weak, ru: "Те, кто бьёт слабых" }
        noble: { en: Keep your word, ru: Держать слово }
        personality: { en: A gentle bear, ru: Добрый медведь }
      attributes:
        {
          intelligence: 20,
          wits: 25,
          resolve: 25,
          strength: 40,
          dexterity: 30,
          stamina: 30,
          charisma: 30,
          manipulation: 20,
          conviction: 30,
        }
      abilities:
        {
          intimidation: 30,
          streetwise: 20,
          dodge: 30,
          brawl: 45,
          athletics: 20,
          alertness: 20,
          drive: 20,
          weaponry: 30,
          socialize: 20,
          survival: 20,
          medicine: 20,
          linguistics: 20,
          law: 10,
        }
      willpower: 5
      freebies: { strength: 10, brawl: 15, alertness: 20, merits: 40 }
      personal:
        - ability: brawl
          name: { en: Kickboxing, ru: Кикбоксинг }
          penumbra: { en: "gyms, promoters, sizing up a fighter", ru: "залы, промоутеры, оценить бойца на глаз" }
    items:
      - use: gear/unarmed
      - use: merits/huge
      - use: merits/thunder-kick
      - use: merits/nutcracker
      - use: merits/lock-and-block
      - use: merits/allies
        system: { points: 10 }
      - use: merits/debts
      - use: gear/leather-jacket
        system: { carry: worn }

  - key: nina-weiss
    type: amakeHero
    icon: bookshelf
    origin: house
    name: { en: Nina Weiss, ru: Нина Вайс }
    description:
      en: A reporter for a paper that prints ghost stories. She made hers up for years, until one of them came true in every detail.
      ru: Репортёр газеты, печатающей байки о привидениях. Годами она их выдумывала, пока одна не сбылась до последней мелочи.
    system:
      person:
        obsession: { en: The story of a lifetime, ru: Главный материал в жизни }
        fear: { en: Being forgotten, ru: Забвение }
        rage: { en: Being called a liar, ru: Обвинение во лжи }
        noble: { en: Protect a source, ru: Беречь источник }
        personality: { en: A fox in reading glasses, ru: Лиса в очках }
      attributes:
        {
          intelligence: 35,
          wits: 30,
          resolve: 20,
          strength: 20,
          dexterity: 30,
          stamina: 20,
          charisma: 30,
          manipulation: 40,
          conviction: 25,
        }
      abilities:
        {
          persuasion: 30,
          subterfuge: 40,
          empathy: 20,
          awareness: 20,
          dodge: 20,
          alertness: 10,
          stealth: 20,
          socialize: 20,
          larceny: 20,
          weaponry: 10,
          occult: 35,
          investigation: 20,
          computer: 20,
          academics: 20,
        }
      willpower: 6
      freebies: { intelligence: 5, manipulation: 5, subterfuge: 10, occult: 5, larceny: 10, weaponry: 10, willpower: 2 }
      personal:
        - ability: occult
          name: { en: Urban Legends, ru: Городские легенды }
          penumbra: { en: "cranks, forums, which rumours are old", ru: "чудаки, форумы, какие слухи не новы" }
    items:
      - use: gear/unarmed
      - use: merits/feint
      - use: merits/allies
        system: { points: 20 }
      - use: merits/wealth
        system: { points: 20 }
      - use: merits/status
        system: { points: 10 }
      - use: merits/poor-sight
      - use: gear/knife
