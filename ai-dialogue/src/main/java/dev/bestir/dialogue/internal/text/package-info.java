/**
 * Cleans untrusted text, breaks it into tokens, and recognises numbers and stop words. It uses no
 * other internal package.
 */
package dev.bestir.dialogue.internal.text;
