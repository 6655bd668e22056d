# Rises early, and turns grain and wood into bread.
identifier: baker
extends: idler
schedule:
  work: { from: 5, to: 15 }
  sleep: { from: 20.5, to: 4.5 }
  meals: [4.5, 11, 17]
goals: [Bake, Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  takeGrain, bake,
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
