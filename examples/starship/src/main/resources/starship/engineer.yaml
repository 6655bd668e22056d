# engineer.yaml
identifier: engineer
tired_at: 65
goals: [ManStations, Rest, { name: MendHull, base_priority: 45 }]
actions: [sleep, fetchTorch, weld]
