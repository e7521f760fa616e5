entries:
  - key: circus-gymnast
    type: oldschoolBackground
    icon: acrobatic
    origin: book
    name: { en: Circus Gymnast, ru: Цирковой гимнаст }
    description:
      en: You walked the rope over a dozen market squares.
      ru: Вы ходили по канату над дюжиной ярмарочных площадей.
    system:
      skill: acrobatics

  - key: village-vet
    type: oldschoolBackground
    icon: cow
    origin: book
    name: { en: Village Vet, ru: Сельский ветеринар }
    description:
      en: Every cow for miles around knew your hands.
      ru: Ваши руки знала каждая корова в округе.
    system:
      skill: animalLore

  - key: alchemists-apprentice
    type: oldschoolBackground
    icon: cauldron
    origin: book
    name: { en: Alchemist's Apprentice, ru: Подмастерье алхимика }
    description:
      en: You ground, boiled and sometimes tasted.
      ru: Вы толкли, варили, а иногда и пробовали.
    system:
      skill: apothecary

  - key: librarian
    type: oldschoolBackground
    icon: bookshelf
    origin: book
    name: { en: Librarian, ru: Библиотекарь }
    description:
      en: You read the books that you were only meant to dust.
      ru: Вы читали книги, с которых полагалось только стирать пыль.
    system:
      skill: arcaneLore

  - key: farmhand
    type: oldschoolBackground
    icon: pitchfork
    origin: book
    name: { en: Farmhand, ru: Батрак }
    description:
      en: You carried other people's sacks from dawn to dusk.
      ru: От зари до зари вы таскали чужие мешки.
    system:
      skill: athletics

  - key: bookkeepers-clerk
    type: oldschoolBackground
    icon: abacus
    origin: book
    name: { en: Bookkeeper's Clerk, ru: Помощник счетовода }
    description:
      en: Your sums always came out as they needed to.
      ru: Ваши счета всегда сходились так, как было нужно.
    system:
      skill: deception

  - key: merchants-bodyguard
    type: oldschoolBackground
    icon: guards
    origin: book
    name: { en: Merchant's Bodyguard, ru: Телохранитель купца }
    description:
      en: You were paid to see trouble first.
      ru: Вам платили за то, чтобы вы замечали беду первым.
    system:
      skill: detection

  - key: preacher
    type: oldschoolBackground
    icon: prayer
    origin: book
    name: { en: Preacher, ru: Проповедник }
    description:
      en: You told anyone who would listen about the gods.
      ru: Вы рассказывали о богах каждому, кто соглашался слушать.
    system:
      skill: divineLore

  - key: street-child
    type: oldschoolBackground
    icon: hood
    origin: book
    name: { en: Street Child, ru: Уличный ребёнок }
    description:
      en: Nobody lowers their voice for an urchin.
      ru: При оборвыше никто не понижает голоса.
    system:
      skill: gatherInformation

  - key: schoolteacher
    type: oldschoolBackground
    icon: teacher
    origin: book
    name: { en: Schoolteacher, ru: Школьный учитель }
    description:
      en: You know a little of everything, having had to teach it.
      ru: "Вы знаете понемногу обо всём: пришлось преподавать."
    system:
      skill: generalLore

  - key: smuggler
    type: oldschoolBackground
    icon: cargo-crate
    origin: book
    name: { en: Smuggler, ru: Контрабандист }
    description:
      en: One look told you which guard would take a coin.
      ru: Вы с одного взгляда понимали, какой стражник возьмёт монету.
    system:
      skill: insight

  - key: militia-sergeant
    type: oldschoolBackground
    icon: flying-flag
    origin: book
    name: { en: Militia Sergeant, ru: Сержант ополчения }
    description:
      en: You made ploughmen stand in a line and stay there.
      ru: Вы учили пахарей вставать в строй и не разбегаться.
    system:
      skill: leadership

  - key: peddler
    type: oldschoolBackground
    icon: shop
    origin: book
    name: { en: Peddler, ru: Мелкий торгаш }
    description:
      en: By sweet words or hard ones, you made the sale.
      ru: Лаской или нахрапом, но товар вы сбывали.
    system:
      skill: persuasion

  - key: sailor
    type: oldschoolBackground
    icon: anchor
    origin: book
    name: { en: Sailor, ru: Моряк }
    description:
      en: Dry land still sways a little under you.
      ru: Суша до сих пор немного качается у вас под ногами.
    system:
      skill: sailing

  - key: pickpocket
    type: oldschoolBackground
    icon: grab
    origin: book
    name: { en: Pickpocket, ru: Вор-карманник }
    description:
      en: A crowd was your field, and market day your harvest.
      ru: Толпа была вашим полем, а базарный день — жатвой.
    system:
      skill: sleightOfHand

  - key: burglar
    type: oldschoolBackground
    icon: ninja-mask
    origin: book
    name: { en: Burglar, ru: Домушник }
    description:
      en: You know which stair creaks before you step on it.
      ru: Вы заранее знаете, какая ступенька скрипнет.
    system:
      skill: stealth

  - key: safecracker
    type: oldschoolBackground
    icon: locked-chest
    origin: book
    name: { en: Safecracker, ru: Медвежатник }
    description:
      en: The dearer the lock, the more it interested you.
      ru: Чем дороже замок, тем он был вам интереснее.
    system:
      skill: trapsAndLocks

  - key: poacher
    type: oldschoolBackground
    icon: stag-head
    origin: book
    name: { en: Poacher, ru: Браконьер }
    description:
      en: You knew the lord's forest better than his foresters.
      ru: Господский лес вы знали лучше лесничих.
    system:
      skill: wildernessLore
