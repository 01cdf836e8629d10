- name: Ysolde Marrow
  icon: plague-doctor-profile
  notes: |
    A physician, struck off by her college for washing her hands between patients and saying why.
    Have a sick friend ask for treatment, and answer with her. Her bandages keep an injury from festering, and she has bark for a fever.
  attributes: { strength: 8, agility: 10, vigor: 10, endurance: 12, intelligence: 16, will: 13 }
  physician: 80
  actions: [dagger, help-up]
  gear:
    [
      beaked-mask,
      surgeons-roll,
      bandages,
      antidote,
      herbal-simples,
      smelling-salts,
      packet-of-willow-bark,
      pouch-of-fever-bark,
      mouldy-loaf,
    ]

- name: Bram Ashlock
  icon: visored-helm
  notes: |
    A sergeant who has come through three sieges, and lost more friends to the water than to the enemy.
    He stands in front. His Endurance makes him the best one to send into a plague house.
  attributes: { strength: 16, agility: 10, vigor: 14, endurance: 15, intelligence: 9, will: 11 }
  health: 8
  stamina: 7
  accuracy: 3
  actions: [sword, shield-bash, grapple, pull-free, rally]
  gear: [mail-shirt, bandages, rations, waterskin, boiling-kettle]

- name: Wren Tallow
  icon: hooded-assassin
  notes: |
    A fen poacher who knows every plant that bites, mostly from experience.
    She is hard to hit and quick to Dodge, and her darts end a chase before it starts.
  attributes: { strength: 10, agility: 16, vigor: 13, endurance: 11, intelligence: 12, will: 9 }
  speed: 7
  stamina: 7
  accuracy: 4
  evasion: 3
  physician: 30
  actions: [bow, dagger, envenomed-dart, hamstring, trip]
  gear: [leather-jack, antidote, sleeping-draught, terror-bomb, waterskin, twist-of-snakeroot, tin-of-midge-grease]

- name: Brother Osric
  icon: monk-face
  notes: |
    A wandering friar with a cough of his own, which he has never got round to curing.
    His spells close wounds, and he has candles enough to end two diseases. A true curse is beyond him, save for one phial that he is keeping.
  attributes: { strength: 9, agility: 9, vigor: 9, endurance: 9, intelligence: 13, will: 16 }
  health: 5
  mana: 3
  accuracy: 2
  resistances: { holy: 3 }
  actions: [cudgel, stay-the-soul, mend, purge, unbind, dazzle, lullaby]
  gear: [healing-draught, saints-tears, black-tea]
