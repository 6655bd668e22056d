/**
 * What is compiled from domains and profiles: archetypes, their goals and actions, and the layout
 * of their records, with the settings and names that all layers share. It holds no agent's state.
 *
 * <p>It may use {@code util}.
 */
package dev.bestir.engine.internal.model;
