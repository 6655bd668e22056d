# Fells timber for the woodshed, and keeps the hearths fed.
identifier: woodcutter
extends: idler
schedule:
  work: { from: 7, to: 17 }
goals: [FeedHearths, CutWood, Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  fell, loadWood, feedHearth,
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
