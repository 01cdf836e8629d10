- name: Seasickness
  icon: at-sea
  severity: nuisance
  alias: A green face
  symptoms: At first you are afraid that you will die. Later you are afraid that you will not.
  where: The first days out of port.
  subtype: other
  incubation: 1d4 hours
  duration: 1d3 days
  remedy: mundane
  onset: [{ stat: agility, change: -2 }, { stat: fatigue, change: 5 }]

- name: Snow Blindness
  icon: snowing
  severity: nuisance
  alias: Burning eyes
  symptoms: Your eyes feel full of hot sand, and you cannot bear to open them.
  where: The evening after a bright day on the ice.
  subtype: other
  incubation: 1d6+4 hours
  duration: 3d12+12 hours
  onset: [{ status: blind }]

- name: Mountain Sickness
  icon: summits
  severity: serious
  alias: A splitting head
  symptoms: Your head is in a vice, and ten steps cost you twenty breaths.
  where: High passes, climbed in a hurry.
  gmNotes: Going down counts as a mundane remedy.
  subtype: other
  incubation: 2d6 hours
  duration: 1d3+1 days
  healingRate: 5
  remedy: mundane
  onset: [{ status: exhaust }]

- name: Sunstroke
  icon: heat-haze
  severity: grave
  alias: Hot, dry skin
  symptoms: You have stopped sweating. The horizon wobbles, and you cannot finish a thought.
  where: A noon march in armour.
  gmNotes: Shade, water and a day's rest count as a mundane remedy.
  subtype: other
  duration: 1d4+4 hours
  period: 2 hours
  healingRate: 4
  remedy: mundane
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Freezing
  icon: person-in-blizzard
  severity: deadly
  alias: A drowsy cold
  symptoms: The shivering has stopped and you feel almost warm. That drift looks very comfortable.
  where: Blizzards, and the far side of thin ice.
  gmNotes: Dry clothes and a fire count as a mundane remedy.
  subtype: other
  incubation: 3d10 minutes
  duration: 2d4+2 hours
  period: 1 hour
  healingRate: 4
  remedy: mundane
  onset: [{ stat: speed, change: -2 }, { stat: agility, change: -4 }]
  traumas: [numb-fingers]

- name: Scurvy
  icon: cut-lemon
  severity: grave
  alias: Bleeding gums
  symptoms: Your teeth are loose and you bruise at a touch. A cut that healed years ago has opened again.
  where: The third month of biscuit and salt beef.
  gmNotes: A week of fresh food counts as a mundane remedy.
  subtype: other
  incubation: 1d4 weeks
  period: 2 weeks
  healingRate: 5
  remedy: mundane
  onset: [{ stat: health, change: -1 }, { stat: strength, change: -2 }]

- name: Battle Horrors
  icon: dread
  severity: serious
  alias: A fixed stare
  symptoms: It is over, but your hands have not been told. A dropped pan puts you under the table.
  where: The quiet days after a rout.
  subtype: other
  incubation: 1d6 days
  duration: 2d4 weeks
  onset: [{ stat: will, change: -2 }, { status: fear, counters: 1 }]
  traumas: [lost-nerve]

- name: Portal Sickness
  icon: magic-portal
  severity: serious
  alias: A sense of arriving late
  symptoms: Most of you is here. The rest is on its way, and you can feel where it is passing through.
  where: The far side of a badly drawn gate.
  subtype: other
  transmission: arcane
  duration: 1d4+1 minutes
  period: 1 minute
  healingRate: 5
  onset: [{ status: stun, counters: 1 }, { status: severMagic }]
  traumas: [scorched-aura]
