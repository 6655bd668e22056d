# Has no faction, so it is nobody's prey. It flees when it is hurt.
identifier: roamer
abstract: true
restless_threshold: 4
flee_threshold_pct: 100
aggression: 0
goals: [Flee, ReturnHome, Wander]
actions: [flee, returnHome, wander]
