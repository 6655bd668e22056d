identifier: turtle
extends: roamer
body: { moves: [walk, swim], speed: 1.5, portals: [] }
