/**
 * The sandbox's zone written on gdx-ai, as the peer that a zone is measured against. It uses the
 * grid world and the sandbox, and no other package of the benchmarks.
 */
package dev.bestir.bench.peer;
