/**
 * Which agents are due and when: the timing wheel, the due queues, the detail tiers, and the
 * budgets of turns and search steps. Start at {@code Scheduler}.
 *
 * <p>It may use {@code monitor} and the packages below that.
 */
package dev.bestir.engine.internal.schedule;
