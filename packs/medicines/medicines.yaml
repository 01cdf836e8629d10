- name: Willow Bark Tea
  icon: teapot-leaves
  description: Bitter, and steeped until it is brown. It takes the edge off a fever for a day.
  duration: 1 day
  effects: [{ aid: course, change: 10, against: [disease] }]
