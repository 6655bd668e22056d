/** The planner's containers: sets of bits, the nodes of a search, and its open list. */
package dev.bestir.plan.internal.util;
