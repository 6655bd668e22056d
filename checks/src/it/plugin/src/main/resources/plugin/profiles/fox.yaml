identifier: fox
extends: aggressive_melee
