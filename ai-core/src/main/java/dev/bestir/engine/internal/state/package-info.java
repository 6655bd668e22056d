/**
 * What is in the records of agents, groups and the zone: facts, plans, orders, claims and
 * back-offs, and the registries that are derived from those. It decides nothing about when an agent
 * runs.
 *
 * <p>It may use {@code util} and {@code model}, and reaches higher layers only through {@code
 * EngineCallbacks}.
 */
package dev.bestir.engine.internal.state;
