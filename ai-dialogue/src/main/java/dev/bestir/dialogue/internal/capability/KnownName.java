package dev.bestir.dialogue.internal.capability;

/** A name that an actor knows, and the entity, place or number behind it. */
public record KnownName(String name, long value) {}
