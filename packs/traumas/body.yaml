- name: Convalescence
  icon: person-in-bed
  folder: Of the body
  category: fatigue
  duration: 2d4 days
  description: The worst is over, but stairs are a day's work.
  effects: [{ stat: fatigue, change: 5 }]

- name: Long Weariness
  icon: tired-eye
  folder: Of the body
  category: fatigue
  duration: 1d6 months
  description: Sleep no longer pays back what the day has spent.
  effects: [{ stat: fatigue, change: 5 }, { stat: stamina, change: -1 }]

- name: Cold Sweats
  icon: droplets
  folder: Of the body
  category: shock
  duration: 2d6 hours
  description: Grey, clammy and slow to answer. The body has not yet heard that it won.
  effects: [{ status: shock }]

- name: Pockmarks
  icon: spotted-wound
  folder: Of the body
  category: injury
  description: Pitted cheeks, which draw stares in good times and offers of nursing work in bad ones.

- name: Milkmaid's Scars
  icon: cow
  folder: Of the body
  category: injury
  description: Three small, round scars on the knuckles, and the clearest face in the parish.
  effects: [{ aid: exposure, change: 80, against: [smallpox] }]

- name: Old Wound
  icon: scar-wound
  folder: Of the body
  category: injury
  description: A knot of scar that aches before rain and tears open too easily.
  effects: [{ stat: health, change: -1 }]

- name: Brittle Bones
  icon: broken-bone
  folder: Of the body
  category: injury
  description: Every blow lands harder than it should.
  effects: [{ stat: armor, change: -2 }]

- name: Weak Lungs
  icon: lungs
  folder: Of the body
  description: A whistle at the bottom of each breath, and no wind for a long fight.
  effects: [{ stat: stamina, change: -1 }, { stat: endurance, change: -1 }]

- name: Weak Heart
  icon: heart-minus
  folder: Of the body
  description: It stumbles on hills and races over nothing.
  effects: [{ stat: vigor, change: -2 }]

- name: Withered Leg
  icon: leg
  folder: Of the body
  description: One leg is as thin as a rake handle, and swings from the hip.
  effects: [{ stat: speed, change: -2 }, { stat: evasion, change: -1 }]

- name: Clouded Eyes
  icon: sight-disabled
  folder: Of the body
  description: Both pupils are the colour of skimmed milk. Day can be told from night, and nothing more.
  effects: [{ status: blind }]

- name: Dimmed Sight
  icon: semi-closed-eye
  folder: Of the body
  description: Past ten paces, everyone is a stranger.
  effects: [{ stat: accuracy, change: -2 }]

- name: Dead Ears
  icon: hearing-disabled
  folder: Of the body
  description: One thin note, day and night, and no other sound.
  effects: [{ status: deafen }]

- name: Broken Voice
  icon: mute
  folder: Of the body
  duration: 2d6 weeks
  description: A whisper that will order a meal, but will not carry a spell.
  effects: [{ status: silence }]

- name: Palsy
  icon: hand
  folder: Of the body
  description: The hands shake at rest, and worse when watched.
  effects: [{ stat: accuracy, change: -1 }, { stat: physician, change: -10 }]

- name: Numb Fingers
  icon: hand-bandage
  folder: Of the body
  duration: 2d6 months
  description: Buckles and bowstrings have to be worked by eye.
  effects: [{ stat: agility, change: -2 }]

- name: Stiff Joints
  icon: knee-cap
  folder: Of the body
  description: Knees and knuckles have set like old hinges.
  effects: [{ stat: speed, change: -1 }, { stat: agility, change: -1 }]

- name: Ruined Gut
  icon: bowels
  folder: Of the body
  duration: 1d4 months
  description: Broth, dry toast, and a seat near the door.
  effects: [{ stat: strength, change: -2 }, { stat: endurance, change: -1 }]

- name: Stolen Years
  icon: sands-of-time
  folder: Of the body
  description: The face in the basin is a grandparent's.
  effects: [{ stat: strength, change: -2 }, { stat: agility, change: -2 }, { stat: speed, change: -1 }]

- name: Living Statue
  icon: stone-bust
  folder: Of the body
  description: Stone to the core, with a sleeper somewhere inside. The GM removes this when powerful magic is found.
  effects: [{ status: stone }]
