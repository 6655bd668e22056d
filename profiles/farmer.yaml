# Sows, tends and harvests, and carries the grain to the granary.
identifier: farmer
extends: idler
schedule:
  work: { from: 7, to: 17 }
goals: [Farm, Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  takeSeed, sow, tend, harvest,
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
