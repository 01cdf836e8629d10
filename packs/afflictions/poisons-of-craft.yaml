- name: Heir's Patience
  icon: scroll-quill
  severity: deadly
  alias: A delicate stomach
  symptoms: You have not kept a meal down in days. Your hair comes out on the comb, and the family is being very attentive.
  where: The bedside of rich, elderly and obstinate people.
  gmNotes: It passes for a disease. A good physician knows better, and is then in danger too.
  subtype: poison
  transmission: ingested
  incubation: 1d4 days
  duration: 2d6+10 days
  period: 3 days
  healingRate: 4
  outcome: death
  onset: [{ stat: strength, change: -2 }]

- name: King's Last Cup
  icon: jeweled-chalice
  severity: deadly
  kind: toxify
  alias: A sudden seizure
  symptoms: The cup falls from your hand. Your throat is shut, your face is dark, and the hall has gone very quiet.
  where: Coronations and peace talks.
  description: It waits just long enough for the taster to nod.
  transmission: ingested
  incubation: 1d6+4 minutes
  power: 10

- name: Seventh Bell
  icon: clock-tower
  severity: deadly
  alias: A tolling in the ears
  symptoms: You hear a bell toll once, though nobody else does. An hour later it tolls twice.
  where: Negotiations in which one side has brought the antidote.
  gmNotes: No test helps. The antidote is an ordinary one, and has a price.
  subtype: poison
  transmission: ingested
  incubation: 1 hour
  duration: 6 hours
  outcome: death

- name: Footpad's Lullaby
  icon: pillow
  severity: nuisance
  kind: poison
  alias: Sudden drowsiness
  symptoms: Your knees turn to wool. Someone kindly takes your arm, and your purse.
  where: A drink from a new friend.
  transmission: ingested
  power: 0
  onWound: [{ status: sleep, counters: 30 }]

- name: Friar's Rest
  icon: sarcophagus
  severity: serious
  alias: The likeness of death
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
  alias: An urge to confide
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
  alias: A deadness inside
  symptoms: The world goes flat, as though a sound that you had heard all your life has stopped.
  where: The bolts of witch-hunters.
  power: 4
  onset: [{ status: severMagic, counters: 5 }]
  onWound: [{ status: severMagic, counters: 20 }]

- name: Duellist's Regret
  icon: dripping-blade
  severity: serious
  kind: toxify
  alias: A heavy sword arm
  symptoms: It was only a scratch, yet your guard keeps sinking and your point wanders.
  where: Affairs of honour, on one of the two blades.
  power: 2
  onWound: [{ stat: accuracy, change: -1 }, { stat: evasion, change: -1 }]

- name: Nightglass
  icon: bottled-shadow
  severity: grave
  kind: poison
  alias: Darkening sight
  symptoms: Darkness closes in from the edges, until you see the world down a long pipe.
  where: The darts of people who live underground.
  power: 8
  onWound: [{ status: blind, counters: 12 }]

- name: Hunter's Stillness
  icon: dart
  severity: serious
  kind: poison
  alias: Slack limbs
  symptoms: Your neck will not hold up your head. You fold to the ground, wide awake.
  where: Blowpipes in the high canopy.
  power: 5
  onWound: [{ status: immobilize, counters: 10 }]

- name: Coward's Smoke
  icon: smoke-bomb
  severity: nuisance
  kind: toxify
  alias: Blind panic
  symptoms: The smoke smells of the thing that you feared most as a child, and it is right behind you.
  where: Tomb traps, and the pockets of illusionists.
  transmission: airborne
  power: -2
  onWound: [{ status: fear, counters: 2 }]

- name: Red Mead
  icon: beer-horn
  severity: grave
  alias: A pounding fury
  symptoms: Your pulse is a war drum. You could lift an ox, and would like to hit someone with it.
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
  alias: A blank mind
  symptoms: You are holding a cup. You do not know who gave it to you, or who these worried people are.
  where: A spring in the underworld, and a few small, costly bottles.
  subtype: poison
  transmission: ingested
  duration: 1d4+1 hours
  period: 2 hours
  healingRate: 5
  remedy: magic
  onset: [{ fails: intelligence }]
  traumas: [holes-in-memory]

- name: Widow's Gloves
  icon: gloves
  severity: grave
  alias: Scented, aching hands
  symptoms: Your hands smell of orange blossom, however you scrub. The ache has reached your elbows.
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
  alias: Coloured smoke from the ears
  symptoms: You taste copper, then violets, then Thursday. Your insides are trying to become something else.
  where: Unlabelled flasks, and two potions drunk too close together.
  transmission: ingested
  power: 9
  remedy: magic
  onWound: [{ status: deafen, counters: 5 }, { stat: resistances.acid, change: -2 }]
