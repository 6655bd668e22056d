# Grazes by day, sleeps at night, never flees, and chases whoever hit it for 30 s.
identifier: passive_day_active
faction: grazers
activity_cycle: diurnal
perception: { sight_radius: 6, aggro_memory_seconds: 30 }
wander_radius: 10
hunger_threshold: 55
tiredness_threshold: 90
flee_threshold_pct: 0
aggression: 0
goals: [KillAttacker, EatVegetation, Sleep, ReturnHome, Wander, Investigate]
actions: [approachTarget, attack, walkToVegetation, eatVegetation, sleep, returnHome, wander]
attacks:
  - { id: butt, range: 1.2, base_cost: 3, cooldown_seconds: 2.5 }
