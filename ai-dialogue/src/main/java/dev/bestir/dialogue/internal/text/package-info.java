/**
 * Cleans untrusted text, breaks it into tokens, and recognises numbers, times, moods and stops. It
 * uses no other internal package.
 */
package dev.bestir.dialogue.internal.text;
