folder: { en: People, ru: Люди }
entries:
  - key: bystander
    type: amakeExtra
    icon: person
    origin: house
    name: { en: Bystander, ru: Прохожий }
    description:
      en: In the wrong place, with a phone and a bag of shopping. Will run, freeze or call somebody.
      ru: Оказался не в том месте, с телефоном и пакетом из магазина. Побежит, оцепенеет или кому-нибудь позвонит.
    system:
      person:
        personality: { en: Just going home, ru: Просто шёл домой }
      attributes: { wits: 20 }
      abilities: { empathy: 20, alertness: 10, athletics: 10, drive: 20, socialize: 20, computer: 20 }
      willpower: 4
    items:
      - use: gear/unarmed

  - key: street-thug
    type: amakeExtra
    icon: hoodie
    origin: house
    name: { en: Street Thug, ru: Гопник }
    description:
      en: Brave in threes, and gone as soon as one of the three goes down.
      ru: Смел, пока их трое, и исчезает, как только один из троих упал.
    system:
      person:
        rage: { en: Being laughed at, ru: Насмешки }
        personality: { en: King of the yard, ru: Король двора }
      attributes: { strength: 30, dexterity: 25, stamina: 25 }
      abilities: { intimidation: 20, streetwise: 30, dodge: 10, brawl: 30, athletics: 20, weaponry: 20, larceny: 20 }
      willpower: 4
      sanity: { hardened: 1 }
    items:
      - use: gear/unarmed
      - use: gear/baseball-bat
        system: { drawn: 1 }
      - use: gear/knife
      - use: gear/leather-jacket
        system: { carry: worn }

  - key: patrol-officer
    type: amakeExtra
    icon: police-officer-head
    origin: house
    name: { en: Patrol Officer, ru: Патрульный }
    description:
      en: Wants a quiet shift and a report that makes sense. Calls for backup before anything else.
      ru: Мечтает о тихой смене и внятном рапорте. Первым делом вызывает подмогу.
    system:
      person:
        personality: { en: By the book, ru: Всё по уставу }
      attributes: { wits: 25, resolve: 25, strength: 25, dexterity: 30, stamina: 25, conviction: 25 }
      abilities:
        {
          intimidation: 20,
          streetwise: 20,
          dodge: 20,
          brawl: 20,
          athletics: 20,
          alertness: 25,
          drive: 25,
          firearms: 25,
          weaponry: 20,
          law: 20,
        }
      willpower: 5
      sanity: { hardened: 2 }
    items:
      - use: gear/unarmed
      - use: gear/light-pistol
      - use: gear/ballistic-vest
        system: { carry: worn }
      - use: merits/status
        system: { points: 20 }

  - key: gunman
    type: amakeExtra
    icon: sunglasses
    origin: house
    name: { en: Gunman, ru: Бандит }
    description:
      en: Collects debts for somebody bigger, and shoots from behind a car door.
      ru: Выбивает долги для кого-то покрупнее и стреляет из-за дверцы машины.
    system:
      person:
        personality: { en: Nothing personal, ru: Ничего личного }
      attributes: { wits: 20, strength: 25, dexterity: 30, stamina: 20 }
      abilities: { intimidation: 30, streetwise: 30, dodge: 10, brawl: 20, athletics: 10, drive: 20, firearms: 30 }
      willpower: 4
      sanity: { hardened: 3 }
    items:
      - use: gear/unarmed
      - use: gear/heavy-revolver
        system: { drawn: 1 }
      - use: gear/leather-jacket
        system: { carry: worn }

  - key: contract-killer
    type: amakeExtra
    icon: hooded-assassin
    origin: house
    name: { en: Contract Killer, ru: Наёмный убийца }
    description:
      en: Has watched the house for a week. Aims first, and leaves if the first shot fails.
      ru: Следит за домом уже неделю. Сначала целится, а если первый выстрел не удался, уходит.
    system:
      person:
        obsession: { en: A flawless job, ru: Безупречная работа }
        personality: { en: A quiet tenant, ru: Тихий жилец }
      attributes:
        {
          intelligence: 30,
          wits: 35,
          resolve: 35,
          strength: 25,
          dexterity: 40,
          stamina: 30,
          manipulation: 30,
          conviction: 25,
        }
      abilities:
        {
          subterfuge: 30,
          dodge: 30,
          brawl: 25,
          athletics: 25,
          alertness: 35,
          firearms: 45,
          stealth: 40,
          weaponry: 30,
          larceny: 25,
        }
      willpower: 6
      sanity: { hardened: 8 }
    items:
      - use: gear/unarmed
      - use: gear/rifle
      - use: gear/light-pistol
      - use: gear/knife
      - use: merits/iaijutsu
      - use: merits/doublethink

  - key: tactical-officer
    type: amakeExtra
    icon: balaclava
    origin: house
    name: { en: Tactical Officer, ru: Боец спецназа }
    description:
      en: Comes through the door with five others, and was told nothing true about what is behind it.
      ru: Входит в дверь с пятью товарищами. О том, что за ней, ему не сказали ни слова правды.
    system:
      person:
        personality: { en: One of the team, ru: Один из группы }
      attributes: { wits: 30, resolve: 30, strength: 35, dexterity: 35, stamina: 40, conviction: 30 }
      abilities:
        {
          intimidation: 25,
          dodge: 25,
          brawl: 35,
          athletics: 35,
          alertness: 30,
          firearms: 40,
          stealth: 25,
          weaponry: 25,
          medicine: 20,
        }
      willpower: 6
      sanity: { hardened: 5 }
    items:
      - use: gear/unarmed
      - use: gear/submachine-gun
        system: { drawn: 1 }
      - use: gear/shotgun
      - use: gear/ballistic-vest
        system: { carry: worn }
      - use: merits/lock-and-block

  - key: cultist
    type: amakeExtra
    icon: cultist
    origin: house
    name: { en: Cultist, ru: Сектант }
    description:
      en: An accountant on weekdays. Was promised that the dead would be given back, and will do anything that is asked.
      ru: По будням бухгалтер. Ему обещали вернуть умерших, и он сделает всё, что велят.
    system:
      person:
        obsession: { en: The promised return, ru: Обещанное возвращение }
        rage: { en: Mockery of the faith, ru: Глумление над верой }
        personality: { en: A kind neighbour, ru: Добрый сосед }
      attributes: { resolve: 25, strength: 25, conviction: 40 }
      abilities: { persuasion: 20, subterfuge: 25, dodge: 10, brawl: 10, stealth: 20, weaponry: 25, occult: 25 }
      willpower: 6
      sanity: { failed: 5, hardened: 4, psychoses: 1 }
    items:
      - use: gear/unarmed
      - use: gear/knife
      - use: psychoses/fixation

  - key: medium
    type: amakeExtra
    icon: candle-light
    origin: house
    name: { en: Medium, ru: Медиум }
    description:
      en: Takes clients in her kitchen and lies to most of them, because the truth would be worse.
      ru: Принимает клиентов на кухне и почти всем лжёт, потому что правда была бы хуже.
    system:
      person:
        fear: { en: An answer from the other side, ru: Ответ с той стороны }
        personality: { en: Everybody's aunt, ru: Всеобщая тётушка }
      attributes: { intelligence: 25, wits: 35, resolve: 30, charisma: 30, manipulation: 35, conviction: 30 }
      abilities: { empathy: 40, subterfuge: 30, awareness: 40, performance: 25, occult: 30, hearthWisdom: 40 }
      willpower: 6
      supernatural: true
      power: 25
      sanity: { hardened: 4 }
    items:
      - use: gear/unarmed
      - use: arts/second-sight
        system: { rating: 30 }

  - key: guard-dog
    type: amakeExtra
    icon: sitting-dog
    origin: house
    name: { en: Guard Dog, ru: Сторожевой пёс }
    description:
      en: Hears you first. It will not go near a horror, which is a warning in itself.
      ru: Услышит вас первым. К нечисти не подойдёт ни за что, и это само по себе знак.
    system:
      person:
        personality: { en: Faithful to one hand, ru: Верен одной руке }
      attributes: { intelligence: 10, wits: 35, strength: 25, dexterity: 35, stamina: 15, manipulation: 10 }
      abilities: { intimidation: 25, dodge: 20, brawl: 30, athletics: 40, alertness: 45, awareness: 25, survival: 25 }
      willpower: 4
    items:
      - key: bite
        type: amakeAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Goes for the forearm.
          ru: Вцепляется в предплечье.
        system: { ability: brawl, bonus: 3, delay: 0 }
