package dev.bestir.tree;

import dev.bestir.tree.internal.runtime.TreeSpec;

/** An immutable behaviour tree, shared by every agent that runs it. {@link Trees} makes them. */
public sealed interface Tree permits TreeSpec {}
