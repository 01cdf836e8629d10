- name: Dancing Plague
  icon: ballerina-shoes
  severity: grave
  alias: a restlessness of the feet
  tags: [city, dancing mania, mind]
  symptoms: Your foot taps, then both do. You are weeping with tiredness, and you have never danced so well.
  worsening: You have worn through your shoes, and leave red prints in perfect time.
  crisis: You are lying down at last, but your heels still drum.
  mending: You miss a beat, and could weep for joy.
  where: Town squares in a famine year. To watch is enough.
  transmission: perception
  contagionIndex: 4
  incubation: 1d6 hours
  duration: 1d4+2 days
  healingRate: 5
  immunity: 1 year
  onset: [{ status: exhaust }, { stat: evasion, change: 2 }]
  traumas: [long-weariness]

- name: The Catching Rhyme
  icon: musical-notes
  severity: nuisance
  alias: a tune in the head
  tags: [city, ship, earworm, mind]
  symptoms: Four lines of a skipping song go round and round in your head. You have just sung them aloud again.
  where: Wherever someone has heard it.
  gmNotes: The fourth line is the way into somewhere. Nobody knows who needs it so widely known.
  transmission: perception
  contagionIndex: 2
  incubation: 1d4 hours
  duration: 1d6 days
  immunizes: true
  cure: { name: Teach it to someone who has never heard it }
  onset: [{ stat: intelligence, change: -2 }]

- name: Inkblood
  icon: quill-ink
  severity: serious
  alias: a darkening of the veins
  tags: [temple, dungeon, city]
  symptoms: Your veins show black. On your forearms they have begun to form letters.
  worsening: It has reached the second chapter, and your neck.
  crisis: There is no margin left. The last lines are being written across your eyes.
  mending: The letters fade to brown, like an old receipt.
  where: The locked shelves of old libraries. It is caught by reading.
  gmNotes: Copied down in time, the writing is the missing page of the book.
  transmission: perception
  contagionIndex: 3
  incubation: 2d4 days
  duration: 2d6+2 days
  period: 4 days
  healingRate: 4
  level: 2
  immunity: 1 year
  onset: [{ stat: intelligence, change: 2 }, { stat: vigor, change: -3 }]
  traumas: [holes-in-memory]

- name: Spellpox
  icon: sparkles
  severity: nuisance
  alias: a sparkling sneeze
  tags: [city, court, pox]
  symptoms: Violet spots drift about under your skin. When you sneeze, something nearby changes colour.
  where: Colleges of magic, every autumn term.
  transmission: arcane
  contagionIndex: 2
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d4 days
  duration: 1d4+2 days
  period: 3 days
  healingRate: 5
  lowestRate: 4
  immunizes: true
  onset: [{ stat: mana, change: -2 }]
  traumas: [scorched-aura]

- name: Ghoul Fever
  icon: bone-gnawer
  severity: grave
  alias: a gnawing hunger
  tags: [dungeon, underground, battlefield, undead, fever]
  symptoms: Bread is ash in your mouth and your nails have thickened. You know just how far it is to the graveyard.
  worsening: Your friends have begun to smell interesting.
  crisis: You are cold and still, and your gums have drawn back from your teeth.
  mending: You manage a little porridge, and it tastes of porridge.
  where: The teeth of ghouls.
  gmNotes: Those whom the fever kills outright stay dead. Whoever lasts it out seems to die, and rises on the next night.
  transmission: bodyFluid
  contagionIndex: 3
  incubation: 1d2 days
  duration: 1d4+3 days
  healingRate: 4
  level: 3
  immunity: 1 month
  becomes: the-grave-hunger
  onset: [{ status: starvation }]

- name: Grey Fading
  icon: invisible
  severity: deadly
  alias: a loss of colour
  tags: [wilderness, farm]
  symptoms: Your hair, your eyes and even your clothes are going grey. Friends start when you speak, having forgotten you.
  worsening: The innkeeper lets your room while you are in it.
  crisis: There is a dent in the bed, and nobody can think why they are sitting beside it.
  mending: A dog barks at you. You could kiss it.
  where: Border villages that are on last year's map and not on this year's.
  transmission: spirit
  contagionIndex: 4
  contagiousWhile: [dormant, symptomatic]
  dormant: true
  incubation: 1d4 weeks
  duration: 3d4 weeks
  period: 1 week
  healingRate: 4
  immunity: 10 years
  remedy: powerfulMagic
  onset: [{ stat: evasion, change: 2 }, { stat: will, change: -2 }]
  traumas: [shadowless]

- name: Weeping Gold
  icon: tear-tracks
  severity: grave
  alias: a glitter of tears
  tags: [temple, city, eyes]
  symptoms: Your eyes run without stopping, and the tears dry to a fine yellow leaf. It is real.
  worsening: Your lids are too heavy to lift, and somebody keeps coming in with a little brush.
  mending: This morning's tears are only salt. The household seems subdued.
  where: Pilgrims to a saint who despised money.
  gmNotes: A patient sheds a coin's worth a day. Not every family sends for the physician.
  transmission: divine
  contagionIndex: 4
  incubation: 1d6 days
  duration: 2d6+14 days
  period: 4 days
  healingRate: 5
  immunity: 10 years
  onset: [{ stat: accuracy, change: -2 }]
  traumas: [clouded-eyes]

- name: Summit Urge
  icon: grass-mushroom
  severity: grave
  kind: staged
  alias: a longing for high places
  tags: [jungle, underground, mountain, cordyceps, fungus, mind]
  symptoms: You would feel better upstairs. There is a small, firm lump at the back of your neck.
  where: Under a tower with someone clinging to the weathercock.
  gmNotes: "It is fought with Will. The dead fruit within the hour: expose everyone downwind."
  transmission: airborne
  save: { attribute: will, dc: 11 }
  contagiousWhile: []
  incubation: 1d4 days
  immunity: 1 year
  stages:
    - length: 2 days
    - length: 1 day
      symptoms: You have been sleeping on the roof, and never climbed so well.
      effects: [{ stat: agility, change: 2 }, { stat: intelligence, change: -2 }]
    - length: 1 day
      symptoms: You are going up now. It is kind of them to try to stop you.
      effects: [{ stat: agility, change: 4 }, { status: dominate }]
    - dies: true

- name: The Shambles
  icon: shambling-zombie
  severity: deadly
  kind: staged
  alias: a grey-edged bite
  tags: [city, battlefield, dungeon, zombie plague, undead, wound]
  symptoms: The bite does not bleed, and does not hurt. You find that you have pulled your sleeve down over it.
  where: A crowd that walks slowly and does not stop.
  gmNotes: Saves only buy time. The dead get up within the minute, unless somebody has seen to the head.
  transmission: bodyFluid
  save: { attribute: vigor, dc: 14 }
  incubation: 1d4 × 10 minutes
  better: 0
  redose: worsen
  immunity: 1 day
  cure: { name: Take off the bitten limb }
  stages:
    - length: 2 hours
    - length: 2 hours
      symptoms: You are burning hot, and tell everyone that you are fine.
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 hour
      symptoms: You are quite cold, and words are hard. They are all standing so close.
      effects: [{ stat: speed, change: -2 }, { fails: intelligence }, { stat: armor, change: 2 }]
    - dies: true

- name: Looking-Glass Sickness
  icon: mirror-mirror
  severity: serious
  kind: staged
  alias: a left-handed feeling
  tags: [court, dungeon, mind]
  symptoms: You reach for the door on the wrong side. Your parting has moved.
  where: Standing between two mirrors, or meeting the eye of someone who has.
  gmNotes: At the last stage the patient is in the glass, and what walks about is the reflection. It is better company.
  transmission: perception
  save: { attribute: will, dc: 8 }
  incubation: 1d3 days
  immunity: 7 years
  cure: { name: Break the mirror that began it }
  stages:
    - length: 3 days
      effects: [{ stat: accuracy, change: -1 }]
    - length: 3 days
      symptoms: You can read only in a mirror, and your heart beats on the right.
      effects: [{ stat: accuracy, change: -2 }, { ban: cast }]
    - length: 3 days
      symptoms: Food does you no good, and your reflection has started to move first.
      effects: [{ stat: accuracy, change: -2 }, { ban: cast }, { status: starvation }]
    - symptoms: It is very quiet in here, and the room stops at the edge of the frame.
      effects: [{ status: dominate }]

- name: Rust Pox
  icon: rusty-sword
  severity: nuisance
  kind: staged
  alias: an orange freckling
  tags: [dungeon, underground, battlefield, pox]
  symptoms: You have come out in orange freckles, and leave fingerprints on your sword that will not polish off.
  where: Old armouries, and the feelers of the things that graze there.
  gmNotes: The patient feels perfectly well. It is the kit that suffers.
  transmission: contact
  save: { attribute: vigor, dc: 13 }
  incubation: 1d2 days
  duration: 2 weeks
  immunizes: true
  stages:
    - length: 2 days
      effects: [{ stat: armor, change: -1 }]
    - length: 2 days
      symptoms: Rivets drop out as you walk, and the smith will not have you in the shop.
      effects: [{ stat: armor, change: -2 }, { stat: accuracy, change: -1 }]
    - length: 2 days
      symptoms: Your trousers are held up with string. Nails weep when you lean on a door.
      effects: [{ stat: armor, change: -4 }, { stat: accuracy, change: -2 }]

- name: Jelly Bones
  icon: transparent-slime
  severity: grave
  kind: staged
  alias: a bendiness of the fingers
  tags: [sewer, dungeon, underground, ooze]
  symptoms: Your fingers bend the wrong way, and it does not hurt. You could get a hand through that grating.
  where: Being swallowed by an ooze, however briefly.
  gmNotes: The first two stages are so useful to a burglar that some will not be treated.
  save: { attribute: vigor, dc: 10 }
  incubation: 1d6 hours
  better: all
  successes: 2
  stages:
    - length: 3 days
      effects: [{ stat: agility, change: 2 }, { stat: strength, change: -1 }]
    - length: 3 days
      symptoms: You can get under a door, given time, and clubs bounce off you.
      effects:
        [
          { stat: agility, change: 4 },
          { stat: strength, change: -4 },
          { stat: armor, change: 2 },
          { stat: resistances.acid, change: 5 },
        ]
    - length: 3 days
      symptoms: You are being carried in a bucket.
      effects: [{ status: incapacitated }, { stat: armor, change: 4 }, { stat: resistances.acid, change: 10 }]
    - dies: true
