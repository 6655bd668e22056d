# The front of a pack. It goes berserk when it is nearly dead.
identifier: gnoll_brute
faction: dungeon
perception: { sight_radius: 9 }
body: { speed: 2.6 }
goals: [Fight]
combat:
  abilities:
    - { id: frenzy, health_below: 35, cooldown_seconds: 6 }
    - { id: maul, cooldown_seconds: 2 }
