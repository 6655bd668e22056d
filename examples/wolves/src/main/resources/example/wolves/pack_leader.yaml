# A wolf that never flees, and changes as it is hurt.
identifier: pack_leader
extends: wolf
goals: [Howl, Rage, Pounce, KillEnemy, KillAttacker, Sleep, ReturnHome, Wander]
actions: [approachTarget, attack, sleep, returnHome, wander]
flee_threshold_pct: 0
howl_helpers: 2
