/**
 * Moving bodies: the built-in and the host's navigators, batch movement, and local avoidance. Start
 * with {@link dev.bestir.world.internal.movement.WalkController}, which describes the design. One
 * body avoids another in {@code LocalAvoidance}.
 *
 * <p>Of the internal packages it may use {@code body}, {@code path} and {@code destination}, and it
 * takes its limit on ranges from {@code route.internal.search}.
 */
package dev.bestir.world.internal.movement;
