/**
 * The interface to the language model: the prompt, the reply's schema and parser, and the limits on
 * calls. It decides nothing about a reply. It may use {@code workflow} and the packages below it.
 */
package dev.bestir.dialogue.internal.model;
