package dev.bestir.fact;

import dev.bestir.fact.internal.EffectDef;

/**
 * A change to one fact: a set, an add or a copy. Keys make them. Immutable; {@code toString} gives
 * the words that explanations use.
 */
public sealed interface Effect permits EffectDef {}
