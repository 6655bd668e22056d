/**
 * The {@code village} scenario: its layout, its people and its report. It uses {@code run}, {@code
 * ai-townsfolk} and {@code ai-creatures}.
 */
package dev.bestir.sandbox.village;
