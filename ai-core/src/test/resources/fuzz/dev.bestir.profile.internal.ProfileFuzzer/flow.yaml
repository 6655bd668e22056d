identifier: boar
faction: "crit\tters \u00e9 \U0001F417 \x41"
activity_cycle: diurnal # by day
min_detail: reduced
perception: { sight_radius: 6, aggro_memory_seconds: 2e1 }
boldness: [0.25, .75]
goals: [ { name: KillAttacker, base_priority: 70 }, Sleep ]
actions: [sleep, { name: creatures:attack, cost_factor: 1.5 }]
attacks: [ { id: tusk, range: 1, base_cost: 5, cooldown_seconds: 1.5 } ]
