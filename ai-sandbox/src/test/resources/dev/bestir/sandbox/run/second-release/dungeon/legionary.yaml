# A squad shares out its roles, and fills one whose holder has fallen.
identifier: legionary
faction: dungeon
perception: { sight_radius: 9 }
body: { speed: 2.4 }
goals: [Fight, KeepFormation, FollowRoute]
formation: { shape: box }
combat:
  squad:
    attackers: 2
    roles: [{ role: hold }, { role: flank, places: 2 }, { role: suppress }]
  abilities:
    - { id: shield_bash, role: hold, cooldown_seconds: 9 }
    - { id: backstab, role: flank, cooldown_seconds: 9 }
    - { id: javelin, role: suppress, range: 10, cooldown_seconds: 5 }
    - { id: thrust, cooldown_seconds: 2 }
