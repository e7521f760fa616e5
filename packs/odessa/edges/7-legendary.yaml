folder: { en: Legendary, ru: Легендарные }
entries:
  - from: savage/followers
  - from: savage/sidekick
  - from: savage/professional
  - from: savage/expert
  - from: savage/master
  - from: savage/tough-as-nails
  - from: savage/improved-tough-as-nails
  - from: savage/weapon-master
  - from: savage/master-of-arms
