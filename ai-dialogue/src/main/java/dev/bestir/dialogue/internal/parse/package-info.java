/**
 * Turns English, or JSON, into steps that are not yet validated. It may use {@code capability} and
 * the packages below it.
 */
package dev.bestir.dialogue.internal.parse;
