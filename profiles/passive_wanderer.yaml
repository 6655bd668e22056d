# Grazes and naps at any hour, and runs at the sight of an enemy.
identifier: passive_wanderer
faction: grazers
perception: { sight_radius: 6, aggro_memory_seconds: 8, cone_cosine: -0.5 }
wander_radius: 12
hunger_threshold: 55
tiredness_threshold: 75
flee_threshold_pct: 100
aggression: 0
goals: [Flee, EatVegetation, Sleep, ReturnHome, Wander, Investigate]
actions: [flee, walkToVegetation, eatVegetation, sleep, returnHome, wander]
