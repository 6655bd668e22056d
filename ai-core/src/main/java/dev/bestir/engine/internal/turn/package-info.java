/**
 * An agent's turn: sensing, choosing a goal, searching for a plan and performing it. Start at
 * {@code AgentTurn}.
 *
 * <p>It may use {@code lifecycle} and the packages below that.
 */
package dev.bestir.engine.internal.turn;
