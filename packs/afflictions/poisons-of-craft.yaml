- name: Heir's Patience
  icon: scroll-quill
  severity: deadly
  alias: a delicate stomach
  tags: [court, city, arsenic, metal]
  symptoms: You have not kept a meal down in days. Your hair comes out on the comb, and the family is being very attentive.
  worsening: Your soles burn, and there are white lines across your nails. More broth is sent up.
  crisis: A lawyer has been shown in.
  mending: You have been off your food for two days, and feel the better for it.
  where: The bedside of rich, elderly and obstinate people.
  gmNotes: It passes for a disease. A good physician knows better, and is then in danger too.
  subtype: poison
  transmission: ingested
  incubation: 1d4 days
  duration: 2d6+10 days
  period: 3 days
  healingRate: 4
  redose: restart
  outcome: death
  onset: [{ stat: strength, change: -2 }]

- name: King's Last Cup
  icon: jeweled-chalice
  severity: deadly
  kind: toxify
  alias: a sudden seizure
  tags: [court, cyanide]
  symptoms: The cup falls from your hand. Your throat is shut, your face is dark, and the hall has gone very quiet.
  where: Coronations and peace talks.
  description: It waits just long enough for the taster to nod.
  transmission: ingested
  incubation: 1d6+4 minutes
  power: 10

- name: Seventh Bell
  icon: clock-tower
  severity: deadly
  kind: staged
  alias: a tolling in the ears
  tags: [court, city]
  symptoms: You hear a bell toll once, though nobody else does. An hour later it tolls twice.
  where: Negotiations in which one side has brought the antidote.
  gmNotes: No save helps, and no common antidote. The right one has a price.
  subtype: poison
  transmission: ingested
  incubation: 1 hour
  remedy: magic
  cure: { name: Sexton's Drops }
  stages:
    - length: 1 hour
    - length: 1 hour
      symptoms: Two strokes, a little nearer.
    - length: 1 hour
      symptoms: Three strokes. You feel each of them in your teeth.
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 hour
      symptoms: Four strokes, and your nose bleeds.
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 hour
      symptoms: Five strokes. You cannot hear what people are saying in between.
      effects: [{ stat: fatigue, change: 10 }, { status: deafen }]
    - length: 1 hour
      symptoms: Six strokes, and you are inside the bell.
      effects: [{ stat: fatigue, change: 10 }, { status: deafen }, { status: stun, counters: 3 }]
    - dies: true

- name: Footpad's Lullaby
  icon: pillow
  severity: nuisance
  kind: poison
  alias: a sudden drowsiness
  tags: [city, ship, knockout drops, drug]
  symptoms: Your knees turn to wool. Someone kindly takes your arm, and your purse.
  where: A drink from a new friend.
  transmission: ingested
  power: 0
  onWound: [{ status: sleep, counters: 30 }]

- name: Friar's Rest
  icon: sarcophagus
  severity: serious
  alias: the likeness of death
  tags: [court, temple, drug]
  symptoms: Cold creeps inward from your fingers. The last thing that you hear is someone saying that there is no pulse.
  where: Elopements and prison escapes.
  gmNotes: The sleeper passes for dead to all but a physician. Much depends on a letter arriving in time.
  subtype: poison
  transmission: ingested
  incubation: 2d6 minutes
  duration: 42 hours
  period: 14 hours
  healingRate: 5
  onset: [{ status: unconscious }]
  traumas: [cold-sweats]

- name: Loose Tongue
  icon: lips
  severity: nuisance
  alias: an urge to confide
  tags: [court, dungeon, drug]
  symptoms: You feel warm toward everybody, and it seems a shame to keep things from them.
  where: Embassy suppers and quiet cellars.
  subtype: poison
  transmission: ingested
  incubation: 2d6 minutes
  duration: 4d10+20 minutes
  onset: [{ fails: will }]

- name: Magebane
  icon: crystal-wand
  severity: serious
  kind: poison
  alias: a deadness inside
  tags: [battlefield, temple]
  symptoms: The world goes flat, as though a sound that you had heard all your life has stopped.
  where: The bolts of witch-hunters.
  power: 4
  onset: [{ status: severMagic, counters: 5 }]
  onWound: [{ status: severMagic, counters: 20 }]

- name: Duellist's Regret
  icon: dripping-blade
  severity: serious
  kind: toxify
  alias: a heavy sword arm
  tags: [court, city]
  symptoms: It was only a scratch, yet your guard keeps sinking and your point wanders.
  where: Affairs of honour, on one of the two blades.
  power: 2
  onWound: [{ stat: accuracy, change: -1 }, { stat: evasion, change: -1 }]

- name: Nightglass
  icon: bottled-shadow
  severity: grave
  kind: poison
  alias: a darkening of the sight
  tags: [underground, dungeon]
  symptoms: Darkness closes in from the edges, until you see the world down a long pipe.
  where: The darts of people who live underground.
  power: 8
  onWound: [{ status: blind, counters: 12 }]

- name: Hunter's Stillness
  icon: dart
  severity: serious
  kind: poison
  alias: a slackness of the limbs
  tags: [jungle, curare]
  symptoms: Your neck will not hold up your head. You fold to the ground, wide awake.
  where: Blowpipes in the high canopy.
  power: 5
  onWound: [{ status: immobilize, counters: 10 }]

- name: Coward's Smoke
  icon: smoke-bomb
  severity: nuisance
  kind: toxify
  alias: a blind panic
  tags: [dungeon, fumes]
  symptoms: The smoke smells of the thing that you feared most as a child, and it is right behind you.
  where: Tomb traps, and the pockets of illusionists.
  transmission: airborne
  power: -2
  onWound: [{ status: fear, counters: 2 }]

- name: Red Mead
  icon: beer-horn
  severity: grave
  alias: a pounding fury
  tags: [battlefield, ship, winter, berserk, drug]
  symptoms: Your pulse is a war drum. You could lift an ox, and would like to hit someone with it.
  worsening: You have bitten through the rim of your shield, and your heart is missing beats.
  mending: You begin to wonder whose blood this is.
  where: Longships, just before the beach.
  subtype: poison
  transmission: ingested
  incubation: 1d4 rounds
  duration: 2d10+30 minutes
  period: 8 minutes
  healingRate: 5
  onset: [{ stat: strength, change: 6 }, { stat: accuracy, change: 2 }, { ban: dodge }, { ban: cast }]
  traumas: [convalescence]

- name: Lethe Water
  icon: chalice-drops
  severity: serious
  alias: a blank mind
  tags: [underground, temple, amnesia, mind]
  symptoms: You are holding a cup. You do not know who gave it to you, or who these worried people are.
  where: A spring in the underworld, and a few small, costly bottles.
  subtype: poison
  transmission: ingested
  duration: 1d4+1 hours
  period: 2 hours
  healingRate: 5
  lowestRate: 4
  remedy: magic
  onset: [{ fails: intelligence }]
  traumas: [holes-in-memory]

- name: Widow's Gloves
  icon: gloves
  severity: grave
  alias: a scented ache in the hands
  tags: [court, skin]
  symptoms: Your hands smell of orange blossom, however you scrub. The ache has reached your elbows.
  worsening: It has reached your shoulders, and your nails are coming loose.
  crisis: The whole room smells of orange blossom. It is on your breath.
  mending: You can close your hand on a spoon.
  where: Handsome presents from a rival at court.
  subtype: poison
  transmission: contact
  incubation: 2d6 hours
  duration: 1d4+2 days
  period: 18 hours
  healingRate: 4
  level: 1
  onset: [{ stat: agility, change: -3 }]
  traumas: [palsy]

- name: Alchemist's Mistake
  icon: fizzing-flask
  severity: deadly
  kind: poison
  alias: a coloured smoke from the ears
  tags: [city, dungeon]
  symptoms: You taste copper, then violets, then Thursday. Your insides are trying to become something else.
  where: Unlabelled flasks, and two potions drunk too close together.
  transmission: ingested
  power: 9
  remedy: magic
  onWound: [{ status: deafen, counters: 5 }, { stat: resistances.acid, change: -2 }]

- name: Three Courses
  icon: meal
  severity: nuisance
  kind: staged
  alias: a faint taste of almonds
  tags: [court]
  symptoms: There is a faint sweetness at the back of your tongue. It is really very good soup.
  where: Banquets with a taster, who is changed between dishes.
  gmNotes: "One dose is harmless, and so are two. Give it again for each dish: the third within a day kills, with no save."
  subtype: poison
  transmission: ingested
  duration: 1 day
  stages:
    - {}
    - symptoms: You are a little flushed, and your host asks whether you have left room for pudding.
      effects: [{ stat: fatigue, change: 5 }]
    - dies: true

- name: The Leash
  icon: spiked-collar
  severity: deadly
  kind: staged
  alias: a tightness under the ribs
  tags: [court, city, dungeon]
  symptoms: There is a hook under your ribs, and somebody has just tried the line.
  where: Employers who do not believe in loyalty.
  gmNotes: "Its maker sells time. Each weekly phial is only more of the same: give it again, and it starts afresh."
  subtype: poison
  transmission: ingested
  incubation: 1 hour
  redose: restart
  remedy: powerfulMagic
  cure: { name: Get the recipe from its maker }
  stages:
    - length: 7 days
    - length: 1 day
      symptoms: You are late, and your hands know it.
      effects: [{ stat: fatigue, change: 5 }, { stat: accuracy, change: -2 }]
    - length: 1 day
      symptoms: You would crawl to them, and may have to.
      harm: [{ dice: 1d6, type: poison }]
      effects: [{ stat: fatigue, change: 10 }, { stat: speed, change: -4 }]
    - dies: true

- name: Assassin's Comma
  icon: stiletto
  severity: grave
  kind: staged
  alias: a catch in the breath
  tags: [city, court, dungeon]
  symptoms: The blade barely touched you, but your next breath is late.
  where: Alleys, on a knife that is meant only to make you pause.
  gmNotes: It is over in half a minute. Each further cut drives it a stage deeper.
  subtype: poison
  save: { attribute: vigor, dc: 13, degrees: true }
  duration: 5 rounds
  stages:
    - length: 1 round
      effects: [{ ban: dodge }]
    - length: 1 round
      symptoms: You stand with your mouth open, like someone who has forgotten a name.
      harm: [{ dice: 1d6, type: poison }]
      effects: [{ ban: dodge }, { status: silence }]
    - length: 1 round
      symptoms: Full stop.
      harm: [{ dice: 2d6, type: poison }]
      effects: [{ status: stun }]
