/**
 * The GOAP planner: compiling a task, the heuristic, the A* search, replaying counted plans, and
 * the reasons why there is no plan. Start at {@code CompiledTask} and {@code PlanFinder}.
 *
 * <p>It may use {@code fact}, and its own {@code count} and {@code util}.
 */
package dev.bestir.plan.internal;
