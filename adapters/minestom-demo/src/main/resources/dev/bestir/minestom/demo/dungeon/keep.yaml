routes:
  hall:
    points:
      - { at: [16.5, 11, 83.5], wait_seconds: 2 }
      - { at: [6.5, 11, 83.5] }
      - { at: [6.5, 11, 78.5], wait_seconds: 2 }
      - { at: [16.5, 11, 78.5] }
  drill:
    mode: back_and_forth
    points:
      - { at: [54.5, 11, 74.5], wait_seconds: 4 }
      - { at: [54.5, 11, 82.5], wait_seconds: 4 }
  way_out:
    mode: once
    points:
      - { at: [61.5, 11, 78.5] }
      - { at: [2.5, 11, 72.5] }
spawns:
  hall_patrol: { route: hall, leash: 18 }
  den: { leash: 20 }
  barracks: { route: drill, leash: 20 }
  throne: { leash: 20 }
  cell: { route: way_out }
