# Patrols in single file. The bone king summons these too.
identifier: skeleton
faction: dungeon
perception: { sight_radius: 9 }
body: { speed: 2 }
goals: [Fight, KeepFormation, FollowRoute]
formation: { shape: column }
combat:
  help_radius: 8
  abilities:
    - { id: slash, cooldown_seconds: 1.5 }
