# A villager with no trade. The five trades extend this.
identifier: idler
faction: villagers
feared_factions: [hunters]
perception: { sight_radius: 10, cone_cosine: 0 }
personality:
  curiosity: [0.05, 0.95]
  caution: [0.05, 0.95]
  sociability: [0.25, 0.95]
  fear: [0.05, 0.95]
  aggression: [0.05, 0.85]
needs: { hour_seconds: 50 }
schedule:
  sleep: { from: 22, to: 6 }
  meals: [6, 12, 18]
goals: [Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
