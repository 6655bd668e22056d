/**
 * Counters, timers, Flight Recorder events and fault reports. It observes a run and decides nothing
 * in it.
 *
 * <p>It may use {@code state} and the packages below that.
 */
package dev.bestir.engine.internal.monitor;
