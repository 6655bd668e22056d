identifier: villager
extends: roamer
body: { courtesy: 1 }
wander_radius: 9
