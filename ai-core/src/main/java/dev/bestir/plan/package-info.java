/**
 * The planner, which also works without an engine.
 *
 * <p>Operators and tasks are immutable, and safe from any thread. A planner is for one thread at a
 * time, and calls conditions, costs and groundings on that thread.
 */
@NullMarked
package dev.bestir.plan;

import org.jspecify.annotations.NullMarked;
