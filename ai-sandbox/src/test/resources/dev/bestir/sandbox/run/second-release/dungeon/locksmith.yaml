# A captive whom the players escort. She defends herself on the way.
identifier: locksmith
faction: party
perception: { sight_radius: 4 }
body: { speed: 2 }
goals: [Fight, Escort]
escort: { wait_distance: 8, fail_distance: 40, wait_seconds: 45 }
combat:
  abilities:
    - { id: jab, cooldown_seconds: 2 }
