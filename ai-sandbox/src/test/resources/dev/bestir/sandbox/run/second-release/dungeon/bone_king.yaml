# A boss in three phases: alone, with adds and bolts, and then draining those at the back.
identifier: bone_king
faction: dungeon
perception: { sight_radius: 10 }
body: { speed: 2.2 }
goals: [Fight]
combat:
  immune: [stun, root, fear]
  enrage_seconds: 85
  phases:
    - { health_below: 70, adds: [skeleton, skeleton] }
    - { health_below: 35 }
  abilities:
    - { id: rampage, enraged: true, range: 2.5, cooldown_seconds: 4 }
    - { id: soul_drain, phases: [3], target: farthest, range: 20, channel_seconds: 3, cooldown_seconds: 12, spell: true }
    - { id: shadow_bolt, phases: [2, 3], target: random, range: 20, cast_seconds: 1.5, cooldown_seconds: 8, spell: true }
    - { id: crushing_blow, range: 2.5, cast_seconds: 2, cooldown_seconds: 14, interruptible: false }
    - { id: cleave, range: 2.5, cooldown_seconds: 2 }
