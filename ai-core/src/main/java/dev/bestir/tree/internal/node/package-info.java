/**
 * One class for each kind of tree node. {@code Trees} has the factory methods that make them.
 *
 * <p>It may use {@code store} and {@code runtime}.
 */
package dev.bestir.tree.internal.node;
