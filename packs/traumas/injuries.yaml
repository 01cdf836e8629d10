- name: Split Scalp
  icon: head-shot
  folder: Lasting injuries
  category: injury
  location: head
  damageTypes: [sharp, blunt]
  duration: 2d4+4 days
  description: It bleeds into the eyes at the least excuse, and looks far worse than it is.
  effects: [{ stat: accuracy, change: -1 }]

- name: Slashed Eye
  icon: eyepatch
  folder: Lasting injuries
  category: injury
  location: eye
  damageTypes: [sharp, acid]
  duration: 1d4+2 weeks
  description: Under the bandage, nobody knows yet. Cups are put down an inch beyond the table.
  effects: [{ stat: accuracy, change: -3 }]

- name: Nicked Windpipe
  icon: neck-bite
  folder: Lasting injuries
  category: injury
  location: throat
  damageTypes: [sharp]
  duration: 1d3+1 weeks
  description: A finger's width from the end of the story. Everything has to be written down.
  effects: [{ status: silence }]

- name: Cut Sinews
  icon: cut-palm
  folder: Lasting injuries
  category: injury
  location: hand
  damageTypes: [sharp]
  duration: 1d3+1 months
  description: Two fingers lie straight when the rest make a fist.
  effects: [{ stat: accuracy, change: -2 }, { stat: physician, change: -20 }]

- name: Laid-Open Arm
  icon: arm-bandage
  folder: Lasting injuries
  category: injury
  location: arm
  damageTypes: [sharp]
  duration: 1d3+1 weeks
  description: Thirty stitches, and each of them has a view on lifting things.
  effects: [{ stat: strength, change: -2 }]

- name: Pierced Lung
  icon: pierced-body
  folder: Lasting injuries
  category: injury
  location: chest
  damageTypes: [sharp]
  duration: 1d4+4 weeks
  description: It sucks and bubbles on hills, and any cough goes straight to it.
  effects:
    [
      { stat: stamina, change: -2 },
      { aid: exposure, change: -10, against: [cough] },
      { aid: course, change: -10, against: [cough] },
    ]

- name: Belly Wound
  icon: stomach
  folder: Lasting injuries
  category: injury
  location: belly
  damageTypes: [sharp]
  duration: 1d4+3 weeks
  description: Broth only, and the surgeon sniffs the dressing every morning.
  effects: [{ stat: health, change: -1 }, { aid: course, change: -10, against: [infection] }]

- name: Cut Hamstring
  icon: achilles-heel
  folder: Lasting injuries
  category: injury
  location: leg
  damageTypes: [sharp]
  duration: 1d3+2 months
  description: The foot has to be thrown forward, and arrives with a slap.
  effects: [{ stat: speed, change: -3 }]

- name: Cracked Skull
  icon: broken-skull
  folder: Lasting injuries
  category: injury
  location: head
  damageTypes: [blunt]
  duration: 1d4+3 weeks
  description: Light is loud, noise is bright, and the same question gets asked three times.
  effects: [{ stat: intelligence, change: -3 }, { stat: fatigue, change: 5 }]

- name: Broken Jaw
  icon: jawbone
  folder: Lasting injuries
  category: injury
  location: jaw
  damageTypes: [blunt]
  duration: 1d3+4 weeks
  description: Tied shut with a bandage. Meals come through a gap where a tooth was.
  effects: [{ ban: cast }, { stat: strength, change: -1 }]

- name: Broken Nose
  icon: nose-front
  folder: Lasting injuries
  category: injury
  location: face
  damageTypes: [blunt]
  duration: 1d6+8 days
  description: Two black eyes, a new profile, and a snore that carries.
  effects: [{ stat: stamina, change: -1 }]

- name: Broken Collarbone
  icon: arm-sling
  folder: Lasting injuries
  category: injury
  location: shoulder
  damageTypes: [blunt]
  duration: 1d3+4 weeks
  description: The arm is perfectly sound, and there is nothing to hang it on.
  effects: [{ stat: strength, change: -3 }, { stat: accuracy, change: -1 }]

- name: Cracked Ribs
  icon: ribcage
  folder: Lasting injuries
  category: injury
  location: chest
  damageTypes: [blunt, air]
  duration: 1d3+3 weeks
  description: It only hurts to breathe. Friends discover how funny they can be.
  effects: [{ stat: stamina, change: -1 }, { stat: evasion, change: -1 }]

- name: Crushed Hand
  icon: hand-bandage
  folder: Lasting injuries
  category: injury
  location: hand
  damageTypes: [blunt]
  duration: 1d4+4 weeks
  description: A bag of small bones, splinted to a spoon in roughly the old order.
  effects: [{ stat: agility, change: -3 }, { stat: accuracy, change: -1 }]

- name: Broken Leg
  icon: broken-bone
  folder: Lasting injuries
  category: injury
  location: leg
  damageTypes: [blunt]
  duration: 1d4+7 weeks
  description: Two planks, a crutch, and a close acquaintance with one ceiling.
  effects: [{ stat: speed, change: -4 }, { ban: dodge }]

- name: Wrenched Knee
  icon: knee-bandage
  folder: Lasting injuries
  category: injury
  location: leg
  damageTypes: [blunt, water]
  duration: 2d6+6 days
  description: It will go forward. It is corners that it objects to.
  effects: [{ stat: speed, change: -2 }]

- name: Burnt Hands
  icon: glowing-hands
  folder: Lasting injuries
  category: injury
  location: hand
  damageTypes: [fire, acid, lightning]
  duration: 1d3+2 weeks
  description: Two greased mittens of linen. Somebody else must do the buttons.
  effects: [{ stat: agility, change: -2 }, { stat: physician, change: -30 }]

- name: Flayed Back
  icon: fire-silhouette
  folder: Lasting injuries
  category: injury
  location: back
  damageTypes: [fire, acid]
  duration: 1d4+4 weeks
  description: Sleep is taken face down, and armour is worn very loosely.
  effects: [{ stat: armor, change: -2 }, { stat: fatigue, change: 5 }]

- name: Seared Throat
  icon: fire-breath
  folder: Lasting injuries
  category: injury
  location: throat
  damageTypes: [fire]
  duration: 2d6+4 days
  description: The spit is black for a week, and the voice is somebody's uncle's.
  effects: [{ stat: stamina, change: -2 }]

- name: Etched Face
  icon: acid-blob
  folder: Lasting injuries
  category: injury
  location: face
  damageTypes: [acid]
  duration: 1d4+2 months
  description: It is tight and shiny, and pulls one eyelid down. People talk to the other side.
  effects: [{ stat: will, change: -1 }, { stat: resistances.acid, change: -3 }]

- name: Frozen Toes
  icon: barefoot
  folder: Lasting injuries
  category: injury
  location: foot
  damageTypes: [ice]
  duration: 1d4+2 weeks
  description: They go white, then purple, and then it is a matter of counting.
  effects: [{ stat: speed, change: -1 }, { stat: resistances.ice, change: -3 }]

- name: Frost-Locked Shoulder
  icon: frozen-block
  folder: Lasting injuries
  category: injury
  location: shoulder
  damageTypes: [ice]
  duration: 2d6+4 days
  description: There is a core of cold in the joint that no poultice reaches.
  effects: [{ stat: strength, change: -2 }, { stat: evasion, change: -1 }]

- name: Lightning Flowers
  icon: lightning-branches
  folder: Lasting injuries
  category: injury
  location: back
  damageTypes: [lightning]
  duration: 2d4 days
  description: A red fern is printed from neck to hip, and the muscles under it jump.
  effects: [{ stat: agility, change: -2 }, { stat: resistances.lightning, change: -5 }]

- name: Stumbling Heart
  icon: heart-beats
  folder: Lasting injuries
  category: injury
  location: chest
  damageTypes: [lightning, shadow]
  duration: 1d4+1 weeks
  description: It stopped, was persuaded to go on, and has not got its confidence back.
  effects: [{ stat: vigor, change: -3 }]

- name: Withered Arm
  icon: skeletal-hand
  folder: Lasting injuries
  category: injury
  location: arm
  damageTypes: [shadow]
  duration: 1d3 months
  description: Grey, thin and eighty years older than its fellow. It fills out from the shoulder down.
  effects: [{ stat: strength, change: -4 }]

- name: Burst Eardrums
  icon: human-ear
  folder: Lasting injuries
  category: injury
  location: ear
  damageTypes: [air, water]
  duration: 1d3+1 weeks
  description: A little blood on the pillow, and a world of people mouthing.
  effects: [{ status: deafen }]

- name: Half-Drowned Lungs
  icon: drowning
  folder: Lasting injuries
  category: injury
  location: chest
  damageTypes: [water]
  duration: 1d6+4 days
  description: Some of it is still in there, and can be heard on bending over.
  effects: [{ stat: stamina, change: -2 }, { aid: exposure, change: -20, against: [pneumonia] }]

- name: Dazzled Eyes
  icon: sunbeams
  folder: Lasting injuries
  category: injury
  location: eye
  damageTypes: [holy, lightning]
  duration: 1d3+1 days
  description: A wheel of gold, the same with the lids open or shut.
  effects: [{ status: blind }]

- name: Smitten Brow
  icon: crowned-explosion
  folder: Lasting injuries
  category: injury
  location: head
  damageTypes: [holy]
  duration: 40 days
  description: A mark like a thumbprint, which smarts near altars and at the start of every lie.
  effects: [{ stat: resistances.holy, change: -5 }, { stat: will, change: -2 }]

- name: Unseated Soul
  icon: ghost-ally
  folder: Lasting injuries
  category: injury
  location: whole body
  damageTypes: [ether, shadow]
  duration: 2d6 days
  description: It was knocked a few inches to the left, and has not quite settled back.
  effects: [{ stat: evasion, change: -2 }, { stat: mana, change: -1 }]

- name: Scrambled Tongue
  icon: brain-freeze
  folder: Lasting injuries
  category: injury
  location: head
  damageTypes: [ether]
  duration: 1d6+2 days
  description: The words are all still there, but someone has changed the labels.
  effects: [{ ban: cast }, { stat: intelligence, change: -1 }]
