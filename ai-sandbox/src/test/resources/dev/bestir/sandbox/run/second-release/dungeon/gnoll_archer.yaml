# Keeps its distance, looks for a line of fire, and picks on whoever hangs back.
identifier: gnoll_archer
extends: gnoll_brute
combat:
  keep_distance: 5
  abilities:
    - { id: aimed_shot, target: farthest, range: 14, min_range: 3, cast_seconds: 2, cooldown_seconds: 9 }
    - { id: arrow, range: 12, cooldown_seconds: 2 }
