# Sixty people who live on grain, game and timber. Coordinates count from the town's origin.
goods:
  grain: { price: 12, food: true, distaste: 120 } # Porridge, when there is nothing better.
  bread: { price: 10, food: true, spoils_in_days: 8 }
  meat: { price: 16, food: true, distaste: 12, spoils_in_days: 5 }
  fruit: { price: 6, food: true, distaste: 12, spoils_in_days: 6 }
  wood: { price: 5 }

recipes:
  sow: { seconds: 25, needs: { grain: 1 }, rest_hours: 5 }
  tend: { seconds: 35, rest_hours: 5 }
  harvest: { seconds: 30, makes: { grain: 6 } }
  glean: { seconds: 60, makes: { grain: 2 }, rest_hours: 12 } # Seed, if all the grain is lost.
  pick: { seconds: 15, makes: { fruit: 2 }, rest_hours: 24 }
  bake: { seconds: 55, needs: { grain: 3, wood: 1 }, makes: { bread: 6 } }
  fell: { seconds: 35, makes: { wood: 4 } }
  stoke: { seconds: 3, needs: { wood: 4 }, burns_hours: 24, urgency: 0.9 }
  hunt: { seconds: 110, makes: { meat: 5 } }
  watch: { seconds: 40, rest_hours: 0.3 }

places:
  house: { residents: 5, indoors: 3, recipes: [stoke], meets: [warmth], seconds: 20 }
  brazier: { recipes: [stoke], meets: [warmth], seconds: 20, slots: 16 }
  field: { cycle: [sow, tend, tend, harvest] }
  wild_oats: { recipes: [glean] }
  apple_tree: { recipes: [pick] }
  grove: { recipes: [fell] }
  oven: { recipes: [bake] }
  hunting_ground: { recipes: [hunt], slots: 4 }
  post: { recipes: [watch] }
  granary:
    stock: { grain: { target: 130, keep: 60, reserve: 100 } } # The seed is kept.
    keeper: farmer
    coins: 1000
    hours: { from: 7, to: 17 }
  bakery:
    stock: { bread: { target: 220 } }
    keeper: baker
    coins: 1000
    hours: { from: 6, to: 19 }
  larder:
    stock: { meat: { target: 90 }, fruit: { target: 30 } }
    keeper: hunter
    coins: 1000
    hours: { from: 7, to: 17 }
  woodshed:
    stock: { wood: { target: 200 } }
    keeper: woodcutter
    coins: 500
    hours: { from: 7, to: 17 }
  square: { meets: [company], slots: 16, seconds: 25 }
  tavern: { meets: [fun, company], suits: [sociability], slots: 16, seconds: 35 }
  lookout: { meets: [fun], suits: [curiosity], slots: 16, seconds: 35 }
  pond: { meets: [fun], suits: [caution], slots: 16, seconds: 35 }
  shrine: { meets: [fun], suits: [fear], slots: 16, seconds: 35 }
  yard: { meets: [fun], suits: [aggression], slots: 16, seconds: 35 }

trades:
  farmer: { recipes: [sow, tend, harvest, glean, pick] }
  woodcutter: { recipes: [fell, stoke] }
  hunter: { recipes: [hunt] }
  baker:
    recipes: [bake]
    work: { from: 5, to: 15 }
    sleep: { from: 20.5, to: 4.5 }
    meals: [4.5, 11, 17]
  guard:
    guards: true
    recipes: [watch]
    work: { from: 20, to: 6 }
    sleep: { from: 7.5, to: 15.5 }
    meals: [16, 22.5, 5.5]
  idler: {}

deeds:
  arson: { opinion: -0.8, wording: "set fire to {site}" }
  theft: { opinion: -0.4, wording: "stole from {site}" }
  assault: { opinion: -0.6, wording: attacked one of us }
  gift: { opinion: 0.3, wording: was generous }

towns:
  village:
    coldest: -2
    warmest: 16
    people: { farmer: 22, woodcutter: 8, baker: 6, hunter: 5, guard: 5, idler: 14 }
    names: [Edda, Osric, Maud, Wulf, Hilda, Bram, Greta, Piers, Ida, Cole, Agnes, Tam, Sibyl, Hob,
            Rosa, Giles, Nell, Dunstan, Joan, Ralf, Avice, Col, Mabel, Hugh, Elva, Odo, Tilda, Ned,
            Beatrix, Walt, Ysolde, Aldous, Petra, Jory, Linnet, Godric, Una, Simkin, Frida, Leof,
            Cecily, Watkin, Orla, Emmet, Lettie, Randal, Dora, Fulk, Isolda, Miles, Runa, Perrin,
            Sanna, Theo, Vera, Ulric, Winna, Yorick, Zilla, Alban, Brice, Clem, Dinah, Eudo, Gytha,
            Hamon, Ivo, Jude, Kit, Lovel]
    sites:
      - { place: house, at: [38, 43], columns: 6, spacing: 10, door: [0, 4] }
      - { place: house, at: [38, 77], columns: 6, spacing: 10, door: [0, -4] }
      - { place: brazier, at: [64, 51] }
      - { place: granary, at: [86, 60] }
      - { place: bakery, at: [70, 56] }
      - { place: larder, at: [58, 56] }
      - { place: woodshed, at: [77, 64] }
      - { place: oven, at: [72, 52], columns: 8, spacing: 2 }
      - { place: field, at: [96, 48], columns: 7, rows: 8 }
      - { place: wild_oats, at: [99, 43] }
      - { place: grove, at: [19, 46], columns: 2, rows: 5, spacing: 6 }
      - { place: apple_tree, at: [50, 88], columns: 5, rows: 2 }
      - { place: hunting_ground, name: heath, at: [44, 14] }
      - { place: hunting_ground, name: downs, at: [84, 14] }
      - { place: post, name: west post, at: [30, 60] }
      - { place: post, name: north post, at: [64, 34] }
      - { place: post, name: east post, at: [93, 74] }
      - { place: post, name: south post, at: [68, 85] }
      - { place: post, name: middle post, at: [64, 68] }
      - { place: square, name: well, at: [64, 61] }
      - { place: square, name: green, at: [46, 62] }
      - { place: square, name: market cross, at: [82, 68] }
      - { place: tavern, at: [50, 53] }
      - { place: shrine, at: [36, 68] }
      - { place: yard, at: [36, 54] }
      - { place: pond, at: [37, 89] }
      - { place: lookout, name: hill, at: [64, 28] }
