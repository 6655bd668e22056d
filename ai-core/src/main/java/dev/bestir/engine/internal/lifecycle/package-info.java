/**
 * Beginning and ending steps, plans, orders and agents, so that whatever starts is ended exactly
 * once, and telling the listeners.
 *
 * <p>It may use {@code schedule} and the packages below that.
 */
package dev.bestir.engine.internal.lifecycle;
