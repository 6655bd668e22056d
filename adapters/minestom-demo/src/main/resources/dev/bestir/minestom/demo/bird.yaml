identifier: bird
extends: roamer
body: { courtesy: 1, speed: 5, portals: [] }
