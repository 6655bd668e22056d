/**
 * Carries out a validated request over time, through orders, conditions and loops. It may use
 * {@code game} and the packages below it.
 */
package dev.bestir.dialogue.internal.workflow;
