identifier: cow
extends: passive_day_active
body: { portals: [] }
restless_threshold: 15
