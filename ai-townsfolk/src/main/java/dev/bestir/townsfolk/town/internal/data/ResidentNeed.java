package dev.bestir.townsfolk.town.internal.data;

/** What a place can do for a resident. Hunger is met by goods. */
public enum ResidentNeed {
  ENERGY,
  WARMTH,
  COMPANY,
  FUN
}
