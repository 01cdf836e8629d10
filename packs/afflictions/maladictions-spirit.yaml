- name: Wolf Moon
  icon: werewolf
  severity: serious
  alias: a restless, bristling fever
  tags: [wilderness, farm, winter, lycanthropy, werewolf]
  symptoms: The bite healed too quickly. You can smell what everyone had for dinner, and the moon is terribly loud.
  worsening: You wake in a ditch, naked and not at all hungry.
  mending: You hold on to your own name until cockcrow.
  where: The bite of a wolf that ran off on two legs.
  gmNotes: The first bout marks the full moon, and it returns with every one after. Each Course Test is a night's struggle to stay human.
  subtype: maladiction
  transmission: spirit
  incubation: 2d10+4 days
  duration: 3 days
  healingRate: 4
  lowestRate: 4
  relapse: { after: 29 days 12 hours }
  cure: { name: Kill the wolf that gave the bite }
  onset: [{ stat: strength, change: 4 }, { stat: speed, change: 2 }, { fails: intelligence }, { ban: cast }]

- name: The Red Thirst
  icon: neck-bite
  severity: grave
  alias: a pale languor
  tags: [court, city, vampirism, vampire, undead]
  symptoms: You wake more tired than you lay down, and the window is open again. Daylight gives you a headache.
  worsening: You have asked them to take away those flowers, which smell so horribly of garlic.
  crisis: You are as white as the pillow, and have never looked lovelier.
  mending: You sleep with the window shut, and want a chop for breakfast.
  where: A charming guest who only calls in the evening.
  gmNotes: Those whom it kills outright stay dead. Whoever lasts it out seems to die, and rises on the third night.
  subtype: maladiction
  transmission: spirit
  incubation: 1d3 days
  duration: 2d6+8 days
  period: 3 days
  healingRate: 4
  level: 4
  becomes: the-long-night
  cure: { name: Destroy the guest }
  onset: [{ stat: resistances.holy, change: -5 }, { stat: strength, change: -2 }]

- name: Hag-Ridden
  icon: witch-face
  severity: serious
  alias: a weight on the chest
  tags: [farm, city, swamp, sleep paralysis, nightmare, fey]
  symptoms: Each night you wake unable to move, with something squatting on your chest. Your hair is plaited in knots.
  worsening: You wake with mud to the knees and the mark of a bit in your mouth.
  mending: It comes late, sits lightly, and leaves before the birds start.
  where: The best bed in a house that was going cheap.
  subtype: maladiction
  transmission: spirit
  incubation: 1 day
  duration: 3d6 days
  period: 3 days
  healingRate: 5
  level: 2
  remedy: magic
  cure: { name: Stay awake and call her by her name }
  onset: [{ stat: fatigue, change: 10 }]
  traumas: [night-terrors]

- name: Barrow Chill
  icon: dolmen
  severity: grave
  alias: a cold handprint
  tags: [dungeon, wilderness, undead, chill]
  symptoms: Where it gripped you there is a white handprint. The cold goes inward from it, looking for something.
  worsening: It has found your ribs, and is counting them.
  crisis: You lie straight, with your hands folded, and remember being a king.
  mending: The fingers of the print grow pink, one at a time.
  where: The grasp of a wight.
  subtype: maladiction
  transmission: spirit
  duration: 2d4+4 hours
  period: 150 minutes
  healingRate: 4
  level: 3
  remedy: magic
  cure: { name: Lie bare-skinned in the noon sun }
  onset: [{ status: slow, counters: 2 }, { stat: stamina, change: -2 }]
  traumas: [grave-chill]

- name: Banshee's Notice
  icon: sonic-screech
  severity: deadly
  alias: a distant keening
  tags: [wilderness, swamp, battlefield, fey]
  symptoms: Somewhere a woman is wailing for the dead. It takes you a while to make out the name.
  worsening: She is under the window now.
  crisis: She is combing her hair at the foot of the bed.
  mending: She stumbles over the name, as if she might have got it wrong.
  where: A ford at dusk, where someone is washing a shirt like yours.
  subtype: maladiction
  transmission: spirit
  duration: 3 days
  healingRate: 4
  outcome: death
  cure: { name: Take the shirt from her before it is wrung }
  onset: [{ status: fear, counters: 2 }, { status: deafen, counters: 10 }]

- name: Drowned Man's Breath
  icon: drowning
  severity: grave
  alias: a sloshing in the chest
  tags: [ship, undead, cough]
  symptoms: You cough up seawater, miles from the coast. There is weed in it.
  worsening: The tide is making. You bring up a small crab.
  crisis: It is high water, and your hair floats about your face.
  mending: It is on the ebb, and leaves a line of salt on your lips.
  where: Wearing what was taken from a wreck.
  description: It rises and falls with the tide.
  subtype: maladiction
  transmission: spirit
  incubation: 1d4 days
  duration: 2d4 days
  period: 745 minutes
  healingRate: 5
  level: 3
  cure: { name: Give it back to the sea }
  onset: [{ stat: stamina, change: -2 }]
  traumas: [dread-of-deep-water]

- name: Fairy Pining
  icon: fairy
  severity: grave
  alias: a faraway look
  tags: [wilderness, farm, fey, hunger]
  symptoms: You have tasted something, and now all other food is straw. You keep listening for the music.
  worsening: You sit out on the hill all night, with your ear to the turf.
  crisis: You are nearly thin enough to get in.
  mending: Somebody is frying onions, and you turn your head.
  where: One bite at a feast under the hill.
  subtype: maladiction
  transmission: spirit
  incubation: 1d6 days
  duration: 1d4+4 weeks
  period: 2 weeks
  healingRate: 4
  cure: { name: Go back under the hill and refuse a second helping }
  onset: [{ stat: strength, change: -3 }]
  traumas: [hollow-heart, craving]

- name: Knocking Guest
  icon: haunting
  severity: serious
  alias: a knocking in the night
  tags: [city, dungeon, poltergeist, haunting, undead]
  symptoms: Crockery slides off shelves when you come in. Something raps on your bedhead until dawn.
  where: It followed you home from the ruin.
  gmNotes: One knock is yes and two is no. It wants something small and sad.
  subtype: maladiction
  transmission: spirit
  incubation: 1d4 days
  remedy: magic
  cure: { name: Find out what it wants and do it }
  onset: [{ stat: fatigue, change: 5 }, { stat: evasion, change: -1 }]

- name: The Lodger
  icon: inner-self
  severity: grave
  alias: a gap in the day
  tags: [city, court, possession, haunting, mind]
  symptoms: You come to yourself in streets that you do not know. There are notes in your pocket in a stranger's hand.
  worsening: It has had your hair cut, and your friends say that you seem happier.
  crisis: You are let out for a few minutes, now and then, at night.
  mending: The latest note is a complaint.
  where: Séances that were not properly closed.
  subtype: maladiction
  transmission: spirit
  incubation: 2d4 days
  period: 1 week
  healingPeriod: 3 days
  healingRate: 4
  level: 5
  cure: { name: Gather the same sitters and close the circle }
  onset: [{ stat: intelligence, change: -2 }, { status: charm, counters: 10 }]

- name: Straying Shadow
  icon: shadow-follower
  severity: serious
  alias: a lagging shadow
  tags: [wilderness, city, fey]
  symptoms: Your shadow moves a moment after you do. Yesterday it was late for breakfast.
  worsening: It stays out all night, and comes back with other people's shapes on it.
  mending: It keeps step, sulkily.
  where: Crossroads, at noon or at midnight.
  subtype: maladiction
  transmission: spirit
  incubation: 1d3 days
  duration: 1d6+8 days
  period: 3 days
  healingRate: 5
  lowestRate: 3
  cure: { name: Sew it back on at the same crossroads }
  onset: [{ stat: evasion, change: -2 }]
  traumas: [shadowless]

- name: The Grave Hunger
  icon: graveyard
  severity: grave
  kind: staged
  alias: a stillness like death
  tags: [dungeon, underground, ghoul, undead]
  symptoms: Your heart has stopped. You lie and listen to them arguing about who will dig.
  where: At the far end of Ghoul Fever.
  gmNotes: The risen are yours to direct. Burning the body before nightfall prevents it, and is a death like any other.
  subtype: maladiction
  transmission: spirit
  cure: { name: "Be called by name, and fed bread, by one who loved them", doses: 3 }
  stages:
    - length: 2d6+12 hours
      effects: [{ status: unconscious }]
    - symptoms: The earth is loose, the night is fine, and there is so much to eat.
      effects:
        [
          { status: dominate },
          { stat: strength, change: 2 },
          { stat: resistances.shadow, change: 5 },
          { stat: resistances.holy, change: -3 },
        ]

- name: The Long Night
  icon: coffin
  severity: grave
  kind: staged
  alias: a sleep without breath
  tags: [court, city, vampirism, vampire, undead]
  symptoms: They say how well you look, and screw down the lid.
  where: At the far end of The Red Thirst.
  gmNotes: The risen are directed by whoever made them. If the deed is done in time, they wake with a terrible headache.
  subtype: maladiction
  transmission: spirit
  cure: { name: Put a stake through the one who made them }
  stages:
    - length: 3 days
      effects: [{ status: unconscious }]
    - symptoms: You wake thirsty, and somebody is calling whom it would be a joy to obey.
      effects:
        [
          { status: dominate },
          { stat: strength, change: 4 },
          { stat: speed, change: 2 },
          { stat: resistances.holy, change: -10 },
          { stat: resistances.fire, change: -5 },
        ]

- name: Winter Hunger
  icon: deer-head
  severity: grave
  kind: staged
  alias: a craving for red meat
  tags: [winter, wilderness, mountain, cannibalism, hunger]
  symptoms: You are never full and never cold. You keep counting the party, and then the days to the thaw.
  where: A snowed-in camp where the food lasted longer than it should have.
  gmNotes: It is fought with Will, and grows stronger as it wins. Give it again for each such meal.
  subtype: maladiction
  transmission: spirit
  save: { attribute: will, dc: 11 }
  incubation: 1d6 days
  redose: worsen
  cure: { name: Drink boiling tallow and bring up the ice }
  stages:
    - length: 1 week
      effects: [{ stat: resistances.ice, change: 5 }]
    - length: 1 week
      symptoms: You are taller than you were, and have chewed away your lips.
      effects:
        [{ stat: resistances.ice, change: 10 }, { stat: strength, change: 2 }, { stat: resistances.fire, change: -3 }]
    - length: 1 week
      symptoms: You can run on the crust of the snow, and do their voices.
      effects:
        [
          { stat: resistances.ice, change: 10 },
          { stat: strength, change: 4 },
          { stat: speed, change: 2 },
          { stat: resistances.fire, change: -5 },
        ]
    - symptoms: The wind calls you by name, and you go.
      effects:
        [
          { status: dominate },
          { stat: resistances.ice, change: 20 },
          { stat: strength, change: 6 },
          { stat: speed, change: 4 },
          { stat: resistances.fire, change: -10 },
        ]

- name: Siren's Hook
  icon: mermaid
  severity: nuisance
  kind: staged
  alias: a song just out of hearing
  tags: [ship, siren, mind, fey]
  symptoms: You heard only a few bars. When the wind is right you hear the next one, and start for the rail.
  where: A strait, and wax that did not quite fit.
  gmNotes: Each bout is a few hours on a calm night. The rest of the crew will want rope.
  subtype: maladiction
  transmission: spirit
  save: { attribute: will, dc: 14 }
  worse: 0
  relapse: { after: 1d6+1 days, chance: 90 }
  cure: { name: Hear the song to its end and live }
  stages:
    - length: 1 hour
      effects: [{ status: charm }, { status: deafen }]

- name: Swan's Hours
  icon: swan
  severity: serious
  alias: a prickle of white feathers
  tags: [court, wilderness, swamp, transformation, fey]
  symptoms: Your neck lengthens, your arms spread, and what you meant to say comes out as a hiss.
  where: A stepmother, and a lake.
  gmNotes: One day in three is spent as a bird. Whoever weaves the shirt may not speak until it is done.
  subtype: maladiction
  transmission: spirit
  duration: 1 day
  relapse: { after: 3 days }
  cure: { name: Work a day in silence on a shirt of nettles, doses: 12 }
  onset:
    [
      { status: silence },
      { ban: cast },
      { stat: strength, change: -6 },
      { stat: speed, change: 4 },
      { stat: evasion, change: 2 },
    ]
