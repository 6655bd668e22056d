identifier: captive
extends: locksmith
faction: players
