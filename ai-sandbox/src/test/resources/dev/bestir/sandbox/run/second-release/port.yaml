# A mining port. Its longest chain runs from timber through charcoal, iron and nails to barrels, and
# those go out to sea full of salt fish. Coordinates count from the town's origin.
goods:
  fish: { price: 8, food: true, distaste: 6, spoils_in_days: 3 }
  salt_fish: { price: 13, food: true, distaste: 30, spoils_in_days: 90 }
  turnips: { price: 5, food: true, distaste: 40, spoils_in_days: 30 }
  stew: { price: 7, food: true, spoils_in_days: 2 }
  barley: { price: 6 }
  ale: { price: 5, food: true, distaste: 10, spoils_in_days: 20 }
  salt: { price: 6 }
  timber: { price: 6 }
  planks: { price: 4 }
  charcoal: { price: 7 }
  coal: { price: 4 }
  ore: { price: 10 }
  iron: { price: 24 }
  nails: { price: 3 }
  picks: { price: 34 }
  barrels: { price: 22 }
  hemp: { price: 5 }
  rope: { price: 14 }

recipes:
  # A tool is both needed and made. A pick wears out at the coal face, and is kept at the ore seam.
  dig_ore: { seconds: 50, needs: { picks: 1 }, makes: { ore: 4, picks: 1 } }
  dig_coal: { seconds: 90, needs: { picks: 1 }, makes: { coal: 8 } }
  pan_ore: { seconds: 120, makes: { ore: 3 }, rest_hours: 4 } # A start, if every pick is lost.
  fell: { seconds: 35, makes: { timber: 4 } }
  saw: { seconds: 30, needs: { timber: 2 }, makes: { planks: 4 } }
  char: { seconds: 45, needs: { timber: 3 }, makes: { charcoal: 3 } }
  smelt: { seconds: 50, needs: { ore: 3, charcoal: 2 }, makes: { iron: 2 } }
  cut_nails: { seconds: 30, needs: { iron: 1 }, makes: { nails: 10 } }
  forge_pick: { seconds: 50, needs: { iron: 1, planks: 1 }, makes: { picks: 1 } }
  raise_barrel: { seconds: 45, needs: { planks: 3, nails: 4 }, makes: { barrels: 1 } }
  net_fish: { seconds: 70, makes: { fish: 9 } }
  rake_salt: { seconds: 30, makes: { salt: 3 }, rest_hours: 8 }
  cure: { seconds: 35, needs: { fish: 4, salt: 2 }, makes: { salt_fish: 4 } }
  cook: { seconds: 40, needs: { fish: 3, turnips: 3 }, makes: { stew: 8 } }
  brew: { seconds: 50, needs: { barley: 4 }, makes: { ale: 6 } }
  plant: { seconds: 25, rest_hours: 14 }
  lift: { seconds: 25, makes: { turnips: 6 } }
  lay_rope: { seconds: 40, needs: { hemp: 2 }, makes: { rope: 1 } }
  load_ship:
    seconds: 40
    needs: { barrels: 1, salt_fish: 6, rope: 1, iron: 1 }
    rest_hours: 6
  unload_ship: { seconds: 40, makes: { barley: 14, hemp: 2 }, rest_hours: 2 }
  stoke: { seconds: 3, needs: { coal: 2 }, burns_hours: 24, urgency: 0.9 }
  watch: { seconds: 40, rest_hours: 0.3 }

places:
  cottage: { residents: 6, indoors: 3, recipes: [stoke], meets: [warmth], seconds: 20 }
  beacon: { recipes: [stoke], meets: [warmth], seconds: 20, slots: 16 }
  ore_seam: { recipes: [dig_ore], slots: 3 }
  stream: { recipes: [pan_ore] }
  coal_face: { recipes: [dig_coal], slots: 3 }
  wood: { recipes: [fell], slots: 3 }
  sawpit: { recipes: [saw], slots: 2 }
  clamp: { recipes: [char], slots: 2 }
  furnace: { recipes: [smelt], slots: 2 }
  forge: { recipes: [cut_nails, forge_pick], slots: 2 }
  cooperage: { recipes: [raise_barrel], slots: 2 }
  jetty: { recipes: [net_fish], slots: 4 }
  salt_pan: { recipes: [rake_salt] }
  smokehouse: { recipes: [cure], slots: 2 }
  kitchen: { recipes: [cook, brew], slots: 5 }
  plot: { cycle: [plant, lift] }
  ropewalk: { recipes: [lay_rope], slots: 2 }
  outward_berth: { recipes: [load_ship] }
  inward_berth: { recipes: [unload_ship] }
  post: { recipes: [watch] }
  fish_market:
    stock: { fish: { target: 90 }, salt_fish: { target: 120 }, turnips: { target: 120 } }
    keeper: fisher
    coins: 1500
    hours: { from: 6, to: 16 }
  inn:
    stock: { stew: { target: 90 }, ale: { target: 60 } }
    keeper: cook
    coins: 800
    meets: [company, fun, energy]
    suits: [sociability]
    slots: 16
  warehouse:
    stock:
      barley: { target: 40 }
      hemp: { target: 20 }
      rope: { target: 10 }
      salt: { target: 40 }
      barrels: { target: 10 }
    keeper: docker
    coins: 2000
    hours: { from: 7, to: 17 }
  ironmonger:
    stock: { iron: { target: 20 }, nails: { target: 60 }, picks: { target: 12, reserve: 8 } }
    keeper: smith
    coins: 2000
    hours: { from: 7, to: 17 }
  yard:
    stock:
      timber: { target: 60 }
      planks: { target: 40 }
      charcoal: { target: 30 }
      coal: { target: 90, reserve: 50 }
      ore: { target: 40 }
    keeper: forester
    coins: 1000
    hours: { from: 7, to: 17 }
  quay: { meets: [company], slots: 16, seconds: 25 }
  bath: { meets: [fun, warmth], suits: [caution], slots: 6, seconds: 40, hours: { from: 9, to: 22 } }
  bench: { meets: [fun], suits: [curiosity], slots: 4, seconds: 30 }
  chapel: { meets: [fun], suits: [fear], slots: 16, seconds: 35 }

trades:
  miner: { recipes: [dig_ore, dig_coal, pan_ore] }
  forester: { recipes: [fell, char, stoke] }
  smith: { recipes: [smelt, cut_nails, forge_pick] }
  cooper: { recipes: [saw, raise_barrel, lay_rope] }
  fisher:
    recipes: [net_fish]
    work: { from: 5, to: 15 }
    sleep: { from: 20.5, to: 4.5 }
    meals: [4.5, 11, 17]
  salter: { recipes: [rake_salt, cure] }
  gardener: { recipes: [plant, lift] }
  cook: { recipes: [cook, brew] }
  docker: { recipes: [load_ship, unload_ship] }
  guard:
    guards: true
    recipes: [watch]
    work: { from: 20, to: 6 }
    sleep: { from: 7.5, to: 15.5 }
    meals: [16, 22.5, 5.5]
  idler: {}

deeds:
  arson: { opinion: -0.8, wording: "set fire to {site}" }
  smuggling: { opinion: -0.3, wording: "ran goods past {site}" }
  assault: { opinion: -0.6, wording: attacked one of us }
  rescue: { opinion: 0.6, wording: pulled someone out of the sea, half_life_days: 60 }

towns:
  port:
    coldest: 0
    warmest: 14
    people: { fisher: 11, miner: 5, forester: 6, smith: 4, cooper: 4, salter: 3, gardener: 5,
              cook: 5, docker: 4, guard: 5, idler: 8 }
    names: [Anker, Berit, Corin, Dagny, Eskil, Freya, Gorm, Hedda, Ivar, Jorun, Kell, Liv, Magne,
            Nessa, Orm, Pia, Ragna, Sten, Tove, Ulf, Vigdis, Arne, Bodil, Einar, Gerd, Hakon, Inga,
            Jens, Kari, Leif, Marit, Nils, Oda, Per, Randi, Sverre, Tora, Unn, Vidar, Ylva, Aksel,
            Brit, Dag, Eli, Finn, Gro, Helge, Idun, Jon, Knut, Lene, Mons, Nora, Ola, Ruth, Siv,
            Tor, Urd, Vemund, Yngve, Asta, Bror, Disa, Egil]
    sites:
      - { place: cottage, at: [40, 42], columns: 5, spacing: 10, door: [0, 4] }
      - { place: cottage, at: [40, 72], columns: 5, spacing: 10, door: [0, -4] }
      - { place: beacon, at: [88, 58] }
      - { place: ore_seam, at: [14, 40], rows: 2, spacing: 6 }
      - { place: stream, at: [14, 53] }
      - { place: coal_face, at: [14, 60], rows: 2, spacing: 6 }
      - { place: wood, at: [22, 80], columns: 2, spacing: 6 }
      - { place: yard, at: [32, 57] }
      - { place: sawpit, at: [30, 65] }
      - { place: clamp, at: [25, 70] }
      - { place: furnace, at: [28, 50] }
      - { place: forge, at: [35, 51] }
      - { place: ironmonger, at: [41, 53] }
      - { place: cooperage, at: [44, 62] }
      - { place: ropewalk, at: [72, 63] }
      - { place: inn, at: [58, 56] }
      - { place: kitchen, at: [65, 52] }
      - { place: fish_market, at: [73, 55] }
      - { place: smokehouse, at: [80, 51] }
      - { place: warehouse, at: [81, 62] }
      - { place: jetty, at: [96, 44], rows: 4, spacing: 4 }
      - { place: outward_berth, at: [96, 64] }
      - { place: inward_berth, at: [96, 69] }
      - { place: salt_pan, at: [90, 78], columns: 3, rows: 2 }
      - { place: plot, at: [56, 24], columns: 6, rows: 3 }
      - { place: quay, at: [88, 50] }
      - { place: quay, name: pump, at: [51, 60] }
      - { place: bath, at: [64, 63] }
      - { place: bench, at: [90, 36], columns: 2, spacing: 6 }
      - { place: chapel, at: [50, 84] }
      - { place: post, at: [34, 34], columns: 3, spacing: 26 }
      - { place: post, at: [40, 88], columns: 2, spacing: 36 }
