- name: Beaked Mask
  icon: plague-doctor-profile
  folder: Protections
  description: Stuffed with rue and confidence. It keeps off what is caught from the air or the sickroom, at Accuracy −1.
  effects: [{ aid: exposure, change: 20, against: [airborne, proximity] }, { stat: accuracy, change: -1 }]

- name: Waxed Gauntlets
  icon: gloves
  folder: Protections
  description: Elbow-length, and wiped with vinegar. They keep off what is caught by touch, at Agility −1.
  effects: [{ aid: exposure, change: 25, against: [contact, bodyFluid] }, { stat: agility, change: -1 }]

- name: Midge Veil
  icon: fishing-net
  folder: Protections
  description: A bag of muslin, worn over the hat. It keeps off what is carried by bites, at Accuracy −1.
  effects: [{ aid: exposure, change: 20, against: [vector] }, { stat: accuracy, change: -1 }]

- name: Boiling Kettle
  icon: camp-cooking-pot
  folder: Protections
  description: Whoever carries it drinks nothing but tea, and is laughed at by the dying.
  effects: [{ aid: exposure, change: 35, against: [bad water] }]

- name: Miner's Wet Scarf
  icon: bandana
  folder: Protections
  description: Tied over the nose, against dust and bad air.
  effects: [{ aid: exposure, change: 25, against: [dust, fumes] }]

- name: Sealskin Furs
  icon: fur-shirt
  folder: Protections
  description: They keep out the cold, and help against any that has got in. Speed −1.
  effects:
    [
      { aid: exposure, change: 25, against: [chill] },
      { aid: course, change: 15, against: [chill] },
      { stat: speed, change: -1 },
    ]

- name: Slit Goggles
  icon: steampunk-goggles
  folder: Protections
  description: A strip of bone with two thin cuts in it, against the glare of snow.
  effects: [{ aid: exposure, change: 50, against: [glare] }]

- name: Desert Robes
  icon: robe
  folder: Protections
  description: Loose, pale and many-layered. They help against the sun, and make water last.
  effects: [{ aid: exposure, change: 25, against: [heat] }, { aid: course, change: 10, against: [heat] }]

- name: Rowan Cross
  icon: holy-oak
  folder: Protections
  description: Two twigs and a red thread, against fairies and ill-wishers. It does nothing under @statuses[antiMagic].
  magical: true
  effects: [{ aid: exposure, change: 20, against: [fey, hex] }, { aid: course, change: 10, against: [fey, hex] }]

- name: Packet of Willow Bark
  icon: paper-bag-folded
  folder: Stocks of medicine
  description: Six brews of @medicines[willow-bark-tea].
  medicines: [willow-bark-tea]
  targets: 1
  uses: 6

- name: Pouch of Fever Bark
  icon: swap-bag
  folder: Stocks of medicine
  description: Not quite two full courses of @medicines[fever-bark].
  medicines: [fever-bark]
  targets: 1
  uses: 8

- name: Flask of Barley Water
  icon: water-bottle
  folder: Stocks of medicine
  description: Six days of @medicines[salted-barley-water].
  medicines: [salted-barley-water]
  targets: 1
  uses: 6

- name: Pot of Eyebright
  icon: covered-jar
  folder: Stocks of medicine
  description: Two patients' worth of @medicines[eyebright-ointment].
  medicines: [eyebright-ointment]
  targets: 1
  uses: 6

- name: Mouldy Loaf
  icon: bread-slice
  folder: Stocks of medicine
  description: Carefully neglected. Each of five slices makes a @medicines[mouldy-bread-poultice].
  medicines: [mouldy-bread-poultice]
  targets: 1
  uses: 5

- name: Twist of Snakeroot
  icon: root-tip
  folder: Stocks of medicine
  description: Two bites' worth of @medicines[snakeroot].
  medicines: [snakeroot]
  targets: 1
  uses: 2

- name: Jar of Theriac
  icon: amphora
  folder: Stocks of medicine
  description: Four spoonfuls of @medicines[theriac].
  medicines: [theriac]
  targets: 1
  uses: 4

- name: Tin of Midge Grease
  icon: canned-fish
  folder: Stocks of medicine
  description: Twelve coats of @medicines[midge-grease].
  medicines: [midge-grease]
  targets: 1
  uses: 12

- name: Keg of Lime Juice
  icon: barrel
  folder: Stocks of medicine
  description: Ten sailors' worth of @medicines[lime-juice].
  medicines: [lime-juice]
  targets: 1
  uses: 70
