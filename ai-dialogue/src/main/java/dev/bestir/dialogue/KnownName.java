package dev.bestir.dialogue;

/** A name that an actor knows, and the entity, place or number behind it. */
record KnownName(String name, long value) {}
