identifier: horse
extends: cow
body: { speed: 4, spacing: 1.4, jump_height: 1, jump_length: 2 }
wander_radius: 20
attacks: [{ id: kick, range: 1.8, cooldown_seconds: 2 }]
