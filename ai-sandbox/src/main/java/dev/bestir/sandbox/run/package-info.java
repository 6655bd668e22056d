/**
 * The {@code run} and {@code compare} commands, with their options, reports and saves, and what
 * every scenario is built from. It uses {@code maps}, {@code ai-inspector} and {@code ai-testkit}.
 * Only {@code Scenarios} names the scenarios in {@code meadow} and {@code village}.
 */
package dev.bestir.sandbox.run;
