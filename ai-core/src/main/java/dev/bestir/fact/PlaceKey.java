package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/** A key for a place: 64 bits that the core stores and compares, and never interprets. */
public sealed interface PlaceKey extends Key<PlaceKey> permits KeyDef.OfPlace {}
