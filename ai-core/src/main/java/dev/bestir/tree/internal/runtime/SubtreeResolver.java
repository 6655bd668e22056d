package dev.bestir.tree.internal.runtime;

import dev.bestir.tree.Tree;
import java.util.Map;

/** Where a compiler finds the trees that others refer to by name. */
@FunctionalInterface
public interface SubtreeResolver {
  /**
   * Returns a subtree under its qualified name, or throws IllegalArgumentException.
   *
   * @param within the qualified name of the subtree that refers to it, or "" for the tree itself
   */
  Map.Entry<String, Tree> find(String name, String within);
}
