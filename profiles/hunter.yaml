# Stalks grazers with a bow, and brings the meat to the larder.
identifier: hunter
extends: idler
schedule:
  work: { from: 7, to: 17 }
perception: { sight_radius: 14 }
prey_factions: [grazers]
weapon: { attack: bow, range: 9 }
goals: [Hunt, Flee, Eat, Sleep, WarmUp, PutAway, Socialize, Relax, Loiter]
actions: [
  track, stalk,
  # What every villager can do.
  takeBread, eatBread, takeMeat, eatMeat, pickFruit, eatFruit, eatPorridge,
  goToBed, sleep, sleepRough, warmAtHearth, takeWood, lightHearth,
  storeGrain, storeBread, storeMeat, storeWood,
  invite, talk, admireView, fish, playDice, pray, spar,
]
