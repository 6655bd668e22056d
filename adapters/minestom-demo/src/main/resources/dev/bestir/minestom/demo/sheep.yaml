identifier: sheep
extends: passive_wanderer
body: { portals: [] }
restless_threshold: 15
