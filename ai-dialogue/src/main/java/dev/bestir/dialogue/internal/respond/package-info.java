/**
 * Decides what happens to a line. The {@code SpeechDispatcher} takes it off the queue, the {@code
 * LineRouter} gives it to a game, the {@code ModelResponder} or the {@code RuleResponder}, and the
 * {@code IntentExecutor} starts what was asked for. Stops and other interruptions are handled here
 * too, because they reach every layer. It may use {@code model} and the packages below it.
 */
package dev.bestir.dialogue.internal.respond;
