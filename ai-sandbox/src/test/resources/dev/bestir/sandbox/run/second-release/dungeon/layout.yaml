# Where the mobs of `bestir run dungeon` walk, and how far they can be led.
routes:
  hall:
    mode: back_and_forth
    points:
      - { at: [36.5, 0, 11.5], wait_seconds: 2 }
      - { at: [22.5, 0, 11.5], wait_seconds: 2 }
  drill:
    points:
      - { at: [79.5, 0, 6.5], wait_seconds: 4 }
      - { at: [79.5, 0, 16.5], wait_seconds: 4 }
  gallery:
    points:
      - { at: [111.5, 0, 4.5] }
      - { at: [116.5, 0, 4.5] }
      - { at: [116.5, 0, 10.5], wait_seconds: 3 }
      - { at: [111.5, 0, 10.5] }
  to_the_gate:
    mode: once
    points:
      - { at: [92.5, 0, 11.5] }
      - { at: [110.5, 0, 11.5] }
      - { at: [118.5, 0, 11.5], wait_seconds: 4 }
spawns:
  hall_patrol: { route: hall, leash: 30 }
  den: { leash: 22 }
  barracks: { route: drill, leash: 25 }
  gallery_patrol: { route: gallery, leash: 25 }
  cell: { route: to_the_gate }
  throne: { leash: 24 }
