identifier: fish
extends: roamer
body: { moves: [swim] }
wander_radius: 8
