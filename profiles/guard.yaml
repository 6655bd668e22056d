# Walks the posts by night, and answers a call for help at any hour.
identifier: guard
extends: idler
schedule:
  work: { from: 20, to: 6 }
  sleep: { from: 7.5, to: 15.5 }
  meals: [16, 22.5, 5.5]
perception: { sight_radius: 14 }
weapon: { attack: spear, range: 2 }
goals: [KeepWatch, Defend, Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
