/**
 * Collections of primitives that allocate nothing in steady use.
 *
 * <p>It uses no other package of the engine.
 */
package dev.bestir.engine.internal.util;
