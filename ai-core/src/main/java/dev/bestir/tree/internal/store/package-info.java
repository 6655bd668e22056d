/**
 * The record store: slots packed into an array of longs, the cells and tables that live in them,
 * and the arena for tables' rows. Start at {@code RecordLayout}.
 *
 * <p>It may use {@code fact}, and knows nothing of trees.
 */
package dev.bestir.tree.internal.store;
