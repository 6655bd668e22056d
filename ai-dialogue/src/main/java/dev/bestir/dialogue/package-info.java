/**
 * Players' speech, turned into validated requests.
 *
 * <p>The host, capabilities, topics, games and activities are called on the thread that is calling
 * the engine, and only the model on its executor. Capabilities, arguments, topics and outcomes are
 * immutable. {@link dev.bestir.dialogue.Dialogue} says which of its methods are safe from any
 * thread, and its builder follows the engine's rule.
 */
@NullMarked
package dev.bestir.dialogue;

import org.jspecify.annotations.NullMarked;
