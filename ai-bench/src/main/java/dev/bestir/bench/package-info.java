/**
 * The JMH benchmarks, with the workloads that Bestir and its peers are both given. They use the
 * libraries' exported API and the sandbox's scenarios.
 */
package dev.bestir.bench;
