# Hunts by day and by night, rests after a kill, and flees when badly hurt.
identifier: aggressive_melee
faction: hunters
perception: { sight_radius: 10, aggro_memory_seconds: 15 }
body: { speed: 2.6 }
wander_radius: 20
restless_threshold: 20
tiredness_threshold: 75
flee_threshold_pct: 25
aggression: 80
sated_seconds: 240
goals: [KillEnemy, KillAttacker, Flee, Sleep, ReturnHome, Wander, Investigate]
actions: [approachTarget, attack, flee, sleep, returnHome, wander]
attacks:
  - { id: bite, range: 1.2, base_cost: 2, cooldown_seconds: 2 }
  - { id: claw, range: 1.5, base_cost: 4, cooldown_seconds: 1 }
