/**
 * The {@code run} command, with its options, reports and saves, and what every scenario is built
 * from. It uses {@code maps} and {@code ai-inspector}. Only {@code Scenarios} names the scenarios
 * in {@code meadow} and {@code village}.
 */
package dev.bestir.sandbox.run;
