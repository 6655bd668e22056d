# Someone who lives in a town. The town file gives each resident a trade, and the trade its hours.
identifier: resident
faction: villagers
fears: [hunters]
lives_unloaded: true
perception: { sight_radius: 12, cone_cosine: 0, aggro_memory_seconds: 20 }
personality:
  curiosity: [0.05, 0.95]
  caution: [0.05, 0.95]
  sociability: [0.25, 0.95]
  fear: [0.05, 0.95]
  aggression: [0.05, 0.85]
needs: { hour_seconds: 50 }
weapon: { attack: spear, range: 2 }
goals: [StepIn, RunAway, TakeShelter, EatMeal, GetWarm, GetSleep, HeedNoise, Work, Deliver,
        FindCompany, HaveFun, Idle]
actions: [getMeal, eatMeal, findBed, lieDown, warmUp, chat, enjoy, fetchGoods, doJob, deliverGoods]
