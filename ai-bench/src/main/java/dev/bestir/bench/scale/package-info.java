/**
 * The command that measures the scale targets and rewrites the performance page. {@code Scale} runs
 * sections; a section runs trials, each in a JVM of its own, and judges their figures. It uses
 * {@code peer} and the sandbox, and runs JMH benchmarks by name.
 */
package dev.bestir.bench.scale;
