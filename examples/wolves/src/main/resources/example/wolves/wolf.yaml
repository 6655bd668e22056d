# The library's hunter, with another way of closing in.
identifier: wolf
extends: aggressive_melee
domains: [flanking]
faction: wolves
perception: { sight_radius: 16, cone_cosine: -1 }
