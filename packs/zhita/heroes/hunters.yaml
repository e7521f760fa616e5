entries:
  - key: kesh-aria
    type: zhitaHero
    icon: bowman
    origin: house
    name: { en: Kesh Aria, ru: Кеш Ария }
    description:
      en: An Ocelot who passes for a harpooner from the harbour of Aria, and has become a good one. The order pays him well to learn what the princess really wants with a whale.
      ru: Оцелот, который выдаёт себя за гарпунёра из гавани Арии и успел стать настоящим. Орден щедро платит ему, чтобы узнать, зачем королевне на самом деле понадобился кит.
    system:
      kingdom: birds
      attributes: { agility: d8, smarts: d6, spirit: d4, strength: d8, vigor: d4 }
      skills:
        {
          shooting: d10,
          fighting: d6,
          stealth: d6,
          boating: d4,
          notice: d6,
          streetwise: d6,
          intelligentsia: d4,
          climbing: d4,
          swimming: d6,
        }
    items:
      - use: origins/human
      - use: origins/ocelot
      - use: edges/steady-hands
      - use: edges/ancient-law
      - use: edges/rich
      - use: hindrances/curious
      - use: hindrances/cautious
      - use: hindrances/greedy-minor
      - use: powers/smite
      - use: gear/whale-bow
        system: { carry: twoHands }
      - use: gear/harpoon-bag
      - use: gear/loincloth
        system: { carry: worn }
      - use: gear/sack
      - use: gear/ocelots-die
      - use: gear/head-sling
      - use: gear/dried-head
        system: { quantity: 2 }
      - use: gear/egg
        system: { quantity: 12 }

  - key: soa-makki
    type: zhitaHero
    icon: cobra
    origin: house
    name: { en: Soa Makki, ru: Соа Макки }
    description:
      en: A Serpent and a Cat, one of the eight who still live in Makki. She was raised to climb a sleeping king, and sees no great difference in a whale.
      ru: Змея из касты котов, одна из восьми жителей Макки. Её учили взбираться на спящих королей, и большой разницы между ними и китом она не видит.
    system:
      kingdom: birds
      attributes: { agility: d8, smarts: d4, spirit: d4, strength: d8, vigor: d6 }
      skills:
        {
          fighting: d10,
          throwing: d6,
          stealth: d8,
          notice: d4,
          survival: d4,
          intimidation: d4,
          intelligentsia: d4,
          climbing: d8,
          swimming: d8,
        }
    items:
      - use: origins/serpent
      - use: origins/cat
      - use: edges/princess-blood
      - use: edges/frenzy
      - use: edges/acrobat
      - use: edges/brawny
      - use: hindrances/arrogant
      - use: hindrances/vengeful-minor
      - use: hindrances/stubborn
      - use: powers/void
      - use: gear/sword
        system: { carry: oneHand }
      - use: gear/loincloth
        system: { carry: worn }
      - use: gear/sack
      - use: gear/head-sling
      - use: gear/dried-head
        system: { quantity: 2 }
      - use: gear/egg
        system: { quantity: 6 }

  - key: tumo-hodor
    type: zhitaHero
    icon: monk-face
    origin: house
    name: { en: Tumo Hodor, ru: Тумо Ходор }
    description:
      en: A Nanopchits from the mines of Hodor, who has read everything about whales and had never seen the sea. His family sold a copper seam to fill his sack with eggs.
      ru: Нанопчиц из шахтёрского Ходора. Прочёл о китах всё, а моря прежде не видел. Чтобы набить ему мешок яйцами, родня продала медную жилу.
    system:
      kingdom: birds
      attributes: { agility: d4, smarts: d8, spirit: d6, strength: d6, vigor: d6 }
      skills:
        {
          fighting: d4,
          boating: d4,
          nanotechnology: d10,
          healing: d8,
          husbandry: d8,
          notice: d6,
          intelligentsia: d6,
          swimming: d4,
        }
    items:
      - use: origins/human
      - use: origins/pchits
      - use: edges/nanotechnology
      - use: edges/rich
      - use: edges/alertness
      - use: hindrances/heroic
      - use: hindrances/big-mouth
      - use: hindrances/loyal
      - use: powers/bolt
      - use: powers/healing
      - use: powers/breath
      - use: gear/club
        system: { carry: oneHand }
      - use: gear/loincloth
        system: { carry: worn }
      - use: gear/healers-tools
      - use: gear/sack
      - use: gear/head-sling
      - use: gear/dried-head
        system: { quantity: 2 }
      - use: gear/egg
        system: { quantity: 24 }
