/**
 * The GOAP planner: compiling a task, the heuristic, the A* search, and the reasons why there is no
 * plan. Start at {@code CompiledTask} and {@code ForwardSearch}.
 *
 * <p>It may use {@code fact}.
 */
package dev.bestir.plan.internal;
