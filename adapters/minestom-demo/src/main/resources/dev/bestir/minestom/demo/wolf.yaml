identifier: wolf
extends: aggressive_melee
body: { portals: [] }
