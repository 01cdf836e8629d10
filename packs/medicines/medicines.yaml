- name: Willow Bark Tea
  icon: teapot-leaves
  folder: Physic
  description: Bitter, and steeped until it is brown. It takes the edge off a fever or a pain for a day.
  duration: 1 day
  effects: [{ aid: course, change: 10, against: [fever, pain] }]

- name: Fever Bark
  icon: birch-trees
  folder: Physic
  description: A red powder from over the sea, worth its weight in silver. It holds off the ague, and a full course ends it for good.
  duration: 3 days
  effects: [{ aid: course, change: 20, against: [malaria] }, { aid: exposure, change: 30, against: [malaria] }]

- name: Salted Barley Water
  icon: water-flask
  folder: Physic
  description: A spoonful every minute, all day and all night. It is too dull to be famous, and has saved more lives than any saint.
  duration: 1 day
  effects: [{ aid: course, change: 20, against: [flux] }]

- name: Honey and Horehound
  icon: honey-jar
  folder: Physic
  description: For coughs and throats. The only medicine that children ask for twice.
  duration: 3 days
  effects: [{ aid: course, change: 10, against: [cough, throat] }]

- name: Beef Tea
  icon: hot-meal
  folder: Physic
  description: All the good of an ox, in a cup. It does a little for any illness, and is the safe way to feed the starved.
  duration: 1 day
  effects: [{ aid: course, change: 5, against: [disease] }]

- name: Poppy Syrup
  icon: spoon
  folder: Physic
  description: It unknots a spasm and puts pain in the next room. The patient is no use for anything else.
  duration: 12 hours
  effects:
    [
      { aid: course, change: 20, against: [spasm, pain] },
      { stat: agility, change: -2 },
      { stat: intelligence, change: -2 },
    ]

- name: Wormwood Bitters
  icon: standing-potion
  folder: Physic
  description: Daily, fasting, until whatever is living in you gives notice.
  duration: 1 day
  effects: [{ aid: course, change: 10, against: [parasite] }, { stat: stamina, change: -1 }]

- name: Valerian Drops
  icon: night-sleep
  folder: Physic
  description: They smell of old boots and quiet the mind. Cats will follow the patient about.
  duration: 1 day
  effects: [{ aid: course, change: 15, against: [mind, nightmare] }, { stat: evasion, change: -1 }]

- name: Quicksilver Pills
  icon: pill
  folder: Physic
  description: One night with Venus, and a season with Mercury. The teeth may be kept in a box.
  duration: 4 months
  effects:
    [{ aid: course, change: 25, against: [syphilis] }, { stat: accuracy, change: -1 }, { stat: vigor, change: -2 }]

- name: Chaulmoogra Oil
  icon: porcelain-vase
  folder: Physic
  description: Swallowed daily for a month, if it can be kept down. It has sent people home from the lazar house.

- name: Meadow Saffron
  icon: vanilla-flower
  folder: Physic
  description: A crocus for the gout. The dose that works is a little less than the dose that purges.

- name: Lime Juice
  icon: cut-lemon
  folder: Physic
  description: A spoonful a day for a week, and loose teeth take root again. The Admiralty is considering it.

- name: Candied Ginger
  icon: wrapped-sweet
  folder: Physic
  description: Something to chew while looking hard at the horizon.
  duration: 12 hours
  effects: [{ aid: course, change: 15, against: [nausea] }]

- name: Porter's Leaf
  icon: falling-leaf
  folder: Physic
  description: Kept in the cheek with a pinch of lime. The pass seems lower.
  duration: 1 day
  effects: [{ aid: course, change: 20, against: [altitude sickness] }, { stat: stamina, change: 1 }]

- name: Hair of the Dog
  icon: glass-shot
  folder: Physic
  description: A raw egg, pepper, and a little of whatever did it.

- name: Mouldy Bread Poultice
  icon: sliced-bread
  folder: Salves
  description: It has to be the blue kind. No college will hear of it, and every shepherd knows.
  duration: 1 day
  effects: [{ aid: course, change: 20, against: [infection, wound] }]

- name: Eyebright Ointment
  icon: eye-shield
  folder: Salves
  description: A yellow grease, laid under the lids with a feather. Most sore eyes want three days of it.
  duration: 1 day
  effects: [{ aid: course, change: 10, against: [eyes] }]

- name: Brimstone Ointment
  icon: clay-brick
  folder: Salves
  description: Lard and sulphur, from the neck down, three nights running. The patient will have the bed to themselves.
  duration: 3 days
  effects: [{ aid: course, change: 10, against: [skin] }]

- name: Oatmeal Plaster
  icon: bowl-of-rice
  folder: Salves
  description: Cold porridge, for a rash that was got from a leaf. It is not to be eaten afterward.

- name: Verdigris Smoke
  icon: smoking-pipe
  folder: Salves
  description: Breathed under a blanket. It is bad for you, and much worse for a fungus.
  duration: 3 days
  effects: [{ aid: course, change: 20, against: [fungus] }]

- name: Theriac
  icon: amphora
  folder: Antidotes
  description: Sixty-four ingredients, aged twelve years. Kings take it before dinner, as it does a little against any poison.
  duration: 1 day
  effects: [{ aid: course, change: 10, against: [poison] }, { aid: exposure, change: 10, against: [poison] }]

- name: Charcoal Slurry
  icon: coal-pile
  folder: Antidotes
  description: A pint of black mud, for someone who has eaten what they should not.
  duration: 1 day
  effects: [{ aid: course, change: 25, against: [mushroom, herb, arsenic, seafood, food poisoning] }]

- name: Snakeroot
  icon: tree-roots
  folder: Antidotes
  description: Half is chewed and half is bound on the bite. It is said that the mongoose showed us.
  duration: 12 hours
  effects: [{ aid: course, change: 30, against: [snake] }]

- name: Ordeal Bean
  icon: jelly-beans
  folder: Antidotes
  description: A poison in its own right, and the exact opposite of one other. Be sure of your diagnosis.
  duration: 1 hour
  effects: [{ stat: vigor, change: -2 }]

- name: Sexton's Drops
  icon: ringing-bell
  folder: Antidotes
  description: Seven grey drops that undo one rare poison. They are generally sold by whoever sold the poison.

- name: Mandrake Cordial
  icon: plant-roots
  folder: Antidotes
  description: It keeps flesh in mind of being flesh. The bottle whimpers.
  duration: 2 days
  effects: [{ aid: course, change: 25, against: [petrification] }]

- name: Wolfsbane
  icon: wolf-head
  folder: Charms
  description: Taken as the moon fills. It makes the patient ill, and the wolf more so.
  duration: 3 days
  effects: [{ aid: course, change: 30, against: [lycanthropy] }, { stat: vigor, change: -2 }]

- name: Blessed Salt
  icon: salt-shaker
  folder: Charms
  description: A pinch on the tongue and a line across the door, against whatever the dead have to give.
  duration: 3 days
  effects: [{ aid: course, change: 15, against: [undead] }, { aid: exposure, change: 15, against: [undead] }]

- name: Lodestone Tea
  icon: magnet
  folder: Charms
  description: Iron filings in hot water. It earths stray magic, the patient's own included.
  duration: 1 day
  effects: [{ aid: course, change: 15, against: [arcane] }, { stat: mana, change: -1 }]

- name: Midge Grease
  icon: amber-mosquito
  folder: Preventives
  description: Goose fat, tar and bog myrtle. Nothing that bites will come near you, nor anything else.
  duration: 1 day
  effects: [{ aid: exposure, change: 25, against: [vector] }]

- name: Four Thieves Vinegar
  icon: square-bottle
  folder: Preventives
  description: The recipe was traded for a pardon, by men who had robbed plague houses all summer. Fleas and lice detest it.
  duration: 1 day
  effects: [{ aid: exposure, change: 25, against: [plague, lice] }]

- name: Ingrafted Pox
  icon: syringe
  folder: Preventives
  description: A thread from a mild case, drawn through a scratch in the arm. The clergy are against it.
  duration: 10 years
  effects: [{ aid: exposure, change: 70, against: [smallpox] }]
