identifier: turtle
extends: roamer
body: { courtesy: 1, speed: 1.5, portals: [] }
