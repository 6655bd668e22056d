/**
 * The {@code meadow} and {@code zone} scenarios: packs of creatures on open land. It uses {@code
 * run} and {@code ai-creatures}.
 */
package dev.bestir.sandbox.meadow;
