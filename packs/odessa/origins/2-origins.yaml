folder: { en: Origins, ru: Происхождения }
entries:
  - key: bourgeois
    type: odessaFeature
    icon: top-hat
    origin: book
    name: { en: Bourgeois, ru: Буржуа }
    description:
      en: You had a business, and still have some of the money. You are Rich and Educated, but a Class Enemy to Proletarians and Persecuted in Red offices.
      ru: У вас было своё дело, и кое-какие деньги уцелели. Вы богаты и образованны, но для пролетариев вы классовый враг, а в красных учреждениях вас не жалуют.
    system:
      kind: origin
      grants: [rich, educated, enemy-of-workers, persecuted]

  - key: nobleman
    type: odessaFeature
    icon: crowned-heart
    origin: book
    name: { en: Noble, ru: Дворянин }
    description:
      en: The estate is gone, and the upbringing remains. Spirit starts at d6 and you are Educated, but a low deed costs you a chip, and you are Persecuted in Red offices.
      ru: Имения больше нет, а воспитание осталось. Характер начинается с d6, вы образованны, но низость стоит вам фишки, а в красных учреждениях вас не жалуют.
    system:
      kind: origin
      grants: [spirituality, educated, noble-honour, persecuted]

  - key: declasse
    type: odessaFeature
    icon: robber-mask
    origin: book
    name: { en: Déclassé, ru: Деклассированный }
    description:
      en: The street raised you. Streetwise and Stealth start at d6, but you are Illiterate and have a Minor Habit.
      ru: Вас вырастила улица. Уличное чутьё и Маскировка начинаются с d6, но грамоте вы не учились и нажили дурную привычку.
    system:
      kind: origin
      grants: [street-child, illiterate, habit-minor]

  - key: tribesman
    type: odessaFeature
    icon: mountains
    origin: book
    name: { en: Tribesman, ru: Инородец }
    description:
      en: You come from the empire's steppes, mountains or taiga. Survival and Tracking start at d6, but you are Illiterate and an Outsider.
      ru: Вы родом из степей, гор или тайги бывшей империи. Выживание и Выслеживание начинаются с d6, но вы неграмотны и всюду чужак.
    system:
      kind: origin
      grants: [child-of-nature, illiterate, outsider]

  - key: intellectual
    type: odessaFeature
    icon: spectacles
    origin: book
    name: { en: Intellectual, ru: Интеллигент }
    description:
      en: You know the world from books. Investigation starts at d6 and you are Educated, but you have −2 to general knowledge.
      ru: Жизнь вы знаете по книгам. Расследование начинается с d6, вы образованны, но к общедоступным знаниям у вас −2.
    system:
      kind: origin
      grants: [encyclopaedist, educated, unworldly]

  - key: cossack
    type: odessaFeature
    icon: horse-head
    origin: book
    name: { en: Cossack, ru: Казак }
    description:
      en: "You were in the saddle before you could walk. Fighting and Riding start at d6, but those who know what you are keep their distance: Charisma −2."
      ru: "В седло вас посадили раньше, чем вы научились ходить. Драка и Верховая езда начинаются с d6, но распознавшие в вас казака держатся настороже: Харизма −2."
    system:
      kind: origin
      grants: [cossack-training, aura-of-danger]

  - key: townsman
    type: odessaFeature
    icon: shop
    origin: book
    name: { en: Townsman, ru: Мещанин }
    description:
      en: You can get along with anybody in a town. Streetwise and Persuasion start at d6, but you have −2 to Survival in the wild.
      ru: В городе вы поладите с кем угодно. Уличное чутьё и Убеждение начинаются с d6, но в глуши у вас −2 к Выживанию.
    system:
      kind: origin
      grants: [old-hand, city-dweller]

  - key: proletarian
    type: odessaFeature
    icon: hammer-nails
    origin: book
    name: { en: Proletarian, ru: Пролетарий }
    description:
      en: You stood at a lathe or worked the docks. Repair starts at d6 and you have two technical specialisations, but you are a Class Enemy to the Bourgeois and Suspect in White offices.
      ru: Вы стояли у станка или работали в порту. Ремонт начинается с d6, есть две технические специализации, но для буржуа вы классовый враг, а у белых властей на подозрении.
    system:
      kind: origin
      grants: [working-hands, trade, enemy-of-owners, suspect]

  - key: peasant
    type: odessaFeature
    icon: wheat
    origin: book
    name: { en: Peasant, ru: Крестьянин }
    description:
      en: The plough made you strong. Vigor starts at d6, but you are Illiterate and have −2 to Streetwise in town.
      ru: Работа на земле вас закалила. Выносливость начинается с d6, но вы неграмотны, а в городе у вас −2 к Уличному чутью.
    system:
      kind: origin
      grants: [robust, illiterate, uncouth]

  - key: foreigner
    type: odessaFeature
    icon: passport
    origin: book
    name: { en: Foreigner, ru: Чужестранец }
    description:
      en: You came from abroad at a bad time. You have Connections among your compatriots, but are Clueless about how things are done here.
      ru: Вас занесло сюда из-за границы в недобрый час. Земляки помогут связями, но в здешних порядках вы невежда.
    system:
      kind: origin
      grants: [connections, clueless]
