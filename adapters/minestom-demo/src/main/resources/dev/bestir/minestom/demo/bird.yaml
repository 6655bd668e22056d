identifier: bird
extends: roamer
body: { moves: [fly], speed: 5, portals: [] }
