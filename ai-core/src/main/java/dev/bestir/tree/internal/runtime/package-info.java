/**
 * Compiling and ticking a behaviour tree: the base class of nodes, the compiled tree, and the agent
 * as a tree sees it. Start at {@code CompiledTree}.
 *
 * <p>It may use {@code store}, and names no kind of node.
 */
package dev.bestir.tree.internal.runtime;
