- name: The Evil Eye
  icon: evil-eyes
  severity: nuisance
  alias: a run of bad luck
  tags: [city, farm, hex]
  symptoms: Straps break, milk turns, and every stone in the road finds your toe.
  where: A long look from someone whom you short-changed.
  subtype: maladiction
  transmission: arcane
  save: { attribute: will, dc: 14 }
  incubation: 1d6 hours
  duration: 7 days
  remedy: magic
  cure: { name: Pay what was owed }
  onset: [{ stat: accuracy, change: -1 }, { stat: evasion, change: -1 }]

- name: Toad Tongue
  icon: toad-teeth
  severity: serious
  alias: a lump in the throat
  tags: [farm, swamp, hex, fey]
  symptoms: You open your mouth to speak, and a small toad climbs out. It looks as surprised as you are.
  where: Rudeness to an old woman at a well.
  subtype: maladiction
  transmission: arcane
  remedy: magic
  cure: { name: Apologise to her without words }
  onset: [{ status: silence }]

- name: Leaden Boots
  icon: metal-boot
  severity: nuisance
  alias: a heaviness of the feet
  tags: [dungeon, city, hex]
  symptoms: Each step is like pulling your foot out of a bog. You leave prints in flagstones.
  where: The threshold of a wizard who dislikes burglars.
  subtype: maladiction
  transmission: arcane
  duration: 2d12 hours
  remedy: magic
  cure: { name: Walk out backward and knock }
  onset: [{ stat: speed, change: -3 }, { status: immobilize, counters: 2 }]

- name: Spindle Sleep
  icon: spinning-wheel
  severity: grave
  alias: a sleep without waking
  tags: [court, fey, sleeping beauty]
  symptoms: A bead of blood stands on your fingertip. You have just time to find somewhere soft.
  where: Christenings with one invitation too few.
  gmNotes: Whoever laid it had to name one thing that breaks it. If a kiss will not suit, write another on a copy.
  subtype: maladiction
  transmission: arcane
  dormant: true
  incubation: 1d4 rounds
  duration: 100 years
  cure: { name: Bring a kiss that is truly meant }
  onset: [{ status: unconscious }]

- name: Creeping Marble
  icon: stoned-skull
  severity: grave
  kind: staged
  alias: a cold whiteness of the toes
  tags: [dungeon, temple, petrification]
  symptoms: Your toes are white, cold and finely veined. Each morning the line is a hand higher.
  where: A gorgon glimpsed in a mirror that was not quite good enough.
  subtype: maladiction
  transmission: arcane
  save: { attribute: vigor, dc: 12 }
  incubation: 1d6 hours
  cure: { name: Bathe in the blood of the gorgon }
  stages:
    - length: 1 day
      effects: [{ stat: speed, change: -1 }]
    - length: 1 day
      symptoms: The line has passed your knees. You click on the stairs.
      effects: [{ stat: speed, change: -3 }, { stat: armor, change: 1 }]
    - length: 1 day
      symptoms: You are marble to the waist, and have been thinking about what pose to be left in.
      effects: [{ status: immobilize }, { stat: armor, change: 3 }]
    - symptoms: It closes over your face like cool water.
      effects: [{ status: stone }]

- name: The Wax Doll
  icon: voodoo-doll
  severity: grave
  alias: a stabbing pain
  tags: [court, city, swamp, hex, pain]
  symptoms: A pain like a long pin goes through your shoulder, is drawn out, and is tried somewhere else.
  worsening: They have found out where it hurts most, and are keeping to that.
  crisis: You are being held close to a candle.
  mending: The pins come seldom now, and without much conviction.
  where: An enemy who has a lock of your hair.
  subtype: maladiction
  transmission: arcane
  incubation: 1d3 days
  period: 2 days
  healingRate: 5
  remedy: magic
  cure: { name: Find the doll and unpick it }
  onset: [{ stat: health, change: -1 }]

- name: The Running Glass
  icon: hourglass
  severity: grave
  alias: a sudden greying
  tags: [court, city, ageing, hex]
  symptoms: Your nails need cutting twice a day. There are lines on your face that were not there last night.
  worsening: You have your father's hands, and by evening your grandfather's.
  crisis: You are very small in the bed, and call everyone by the names of the dead.
  mending: One of your hairs is growing in dark at the root.
  where: Bargains with a sorcerer who looks remarkably young.
  subtype: maladiction
  transmission: arcane
  incubation: 1 day
  duration: 2d4+8 days
  period: 4 days
  healingRate: 4
  cure: { name: Break the sorcerer's hourglass }
  onset: [{ stat: stamina, change: -1 }]
  traumas: [stolen-years]

- name: Spellburn
  icon: burning-book
  severity: serious
  alias: a light under the skin
  tags: [dungeon, temple]
  symptoms: Blue light leaks from under your nails. Every spell that you know is trying to cast itself.
  worsening: Your shadow falls in four directions, and the cutlery is turning to face you.
  mending: The light sinks to a glimmer under your thumbnails.
  where: Warded grimoires, opened without the word.
  subtype: maladiction
  transmission: arcane
  duration: 2d4+2 hours
  period: 2 hours
  healingRate: 5
  level: 2
  remedy: magic
  cure: { name: Shut the book and say the word }
  onset: [{ stat: mana, change: 2 }, { status: exhaust }]
  traumas: [cracked-aura]

- name: Heart of Ice
  icon: cold-heart
  severity: deadly
  alias: a splinter of cold
  tags: [winter, court, chill, fey]
  symptoms: Something cold is lodged under your breastbone. Those whom you loved now strike you as rather ugly.
  worsening: You have taken up geometry, and do not wish to be touched.
  crisis: You sit quite still, blue and content, spelling a word with bits of ice.
  mending: Something somebody says hurts your feelings.
  where: The kiss of a queen in a white sleigh.
  subtype: maladiction
  transmission: arcane
  incubation: 1d4 days
  duration: 2d4+2 weeks
  period: 1 week
  healingRate: 4
  level: 4
  cure: { name: Be wept over by someone who came a long way }
  onset: [{ stat: resistances.ice, change: 10 }, { stat: will, change: -2 }]
  traumas: [hollow-heart]

- name: The Unravelling
  icon: yarn
  severity: deadly
  alias: a loose thread
  tags: [dungeon, battlefield, hex]
  symptoms: There is a loose thread at your wrist. You pull it, and it is not from your sleeve.
  worsening: Your left arm is a heap on the floor, neatly wound.
  crisis: There is about enough of you left for a sock.
  mending: The thread snags, and holds.
  where: The last word of a dying archmage.
  subtype: maladiction
  transmission: arcane
  incubation: 1d10 minutes
  duration: 2d6+12 hours
  period: 4 hours
  healingRate: 3
  outcome: death
  cure: { name: Tie off the thread with the archmage's true name }
  onset: [{ stat: health, change: -2 }]

- name: Puppet Strings
  icon: puppet
  severity: serious
  alias: a twitch that is not yours
  tags: [city, court, hex, mind]
  symptoms: Your hand lifts, turns over and flexes, as if someone were trying it on.
  where: A signature in the wrong book.
  gmNotes: You direct the victim for as long as it lasts. Each Course Test is the body fighting the strings.
  subtype: maladiction
  transmission: arcane
  incubation: 1d4 hours
  duration: 1d4+2 hours
  period: 1 hour
  healingRate: 5
  level: 1
  cure: { name: Tear the page out of the book }
  onset: [{ status: dominate }]
  traumas: [lost-nerve]

- name: Dragon Sickness
  icon: coins-pile
  severity: grave
  kind: staged
  alias: a need to count it again
  tags: [dungeon, mountain, court, greed, dragon, mind]
  symptoms: It is all there. You had better make sure. One of the others was standing rather near it.
  where: A night's sleep on a hoard.
  gmNotes: The last stage is how dragons are made.
  subtype: maladiction
  transmission: arcane
  save: { attribute: will, dc: 12 }
  incubation: 1d4 days
  cure: { name: Give away the best piece }
  stages:
    - length: 1 week
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 week
      symptoms: You sleep on it, with one eye open, and have had the door walled up.
      effects: [{ stat: fatigue, change: 5 }, { stat: armor, change: 1 }, { stat: resistances.fire, change: 3 }]
    - length: 2 weeks
      symptoms: Your back itches where the scales are coming. You cannot think why you ever wanted friends.
      effects: [{ stat: armor, change: 3 }, { stat: resistances.fire, change: 5 }, { stat: speed, change: -1 }]
    - symptoms: Mine.
      effects:
        [
          { status: dominate },
          { stat: armor, change: 5 },
          { stat: resistances.fire, change: 10 },
          { stat: strength, change: 4 },
        ]

- name: Donkey Ears
  icon: donkey
  severity: serious
  kind: staged
  alias: a furriness of the ears
  tags: [city, farm, court, transformation, hex]
  symptoms: Your hat does not fit. When you laugh, it goes in as well as out.
  where: Judging a music contest honestly, or the wrong jar on a witch's shelf.
  gmNotes: There is no save. The mind stays as it was, which is the worst of it.
  subtype: maladiction
  transmission: arcane
  incubation: 1d6 hours
  remedy: magic
  cure: { name: Eat fresh roses }
  stages:
    - length: 1 day
      effects: [{ stat: evasion, change: 1 }]
    - length: 1 day
      symptoms: There is a tail to think of now, and your fingers are sticking together.
      effects: [{ stat: evasion, change: 1 }, { stat: accuracy, change: -2 }]
    - symptoms: You are standing in the road on four legs, and a man is looking at your teeth.
      effects:
        [
          { status: silence },
          { ban: cast },
          { stat: strength, change: 4 },
          { stat: speed, change: 2 },
          { stat: accuracy, change: -6 },
        ]

- name: The Black Spot
  icon: pirate-skull
  severity: deadly
  kind: staged
  alias: a black stain on the palm
  tags: [ship, city, hex, pirate]
  symptoms: The paper was blank on one side. The mark from the other is on your hand, and will not scrub off.
  where: Pressed into your hand by a blind man, with the compliments of old shipmates.
  gmNotes: Whoever takes it gets it afresh, with the full three days.
  subtype: maladiction
  transmission: arcane
  cure: { name: Get another to take it willingly }
  stages:
    - length: 1 day
      effects: [{ stat: evasion, change: -1 }]
    - length: 1 day
      symptoms: It covers your hand. Blocks fall from the rigging wherever you have just been standing.
      effects: [{ stat: evasion, change: -3 }]
    - length: 1 day
      symptoms: It has reached your shoulder, and you hear a stick tapping along the road.
      effects: [{ stat: evasion, change: -5 }, { status: fear, counters: 2 }]
    - dies: true
