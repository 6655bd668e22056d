# Heals its pack for as long as its energy lasts.
identifier: gnoll_shaman
extends: gnoll_brute
combat:
  energy: { max: 100, per_second: 3 }
  abilities:
    - id: mend
      target: most_hurt_ally
      target_health_below: 70
      range: 12
      cast_seconds: 2
      cooldown_seconds: 3
      cost: 35
      spell: true
    - { id: spark, range: 10, cooldown_seconds: 2.5, spell: true }
