identifier: villager
extends: roamer
body: { moves: [walk, climb] }
wander_radius: 9
