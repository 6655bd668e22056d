/**
 * Planning by operator counting: an integer program says how often to use each operator, and the
 * counts are then put in order. Start at {@code CountSearch}.
 *
 * <p>It knows a task only as {@code Resource}s and a {@code PlanSimulator}, and may use {@code
 * util}.
 */
package dev.bestir.plan.internal.count;
