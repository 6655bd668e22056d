identifier: fish
extends: roamer
body: { courtesy: 1 }
wander_radius: 8
