package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/** A key for a host's entity id. The fact becomes unknown when the host reports the entity gone. */
public sealed interface EntityKey extends Key<EntityKey> permits KeyDef.OfEntity {}
