/**
 * The {@code plan} command, and the reader of its JSON tasks. Of the sandbox it uses only the root
 * package.
 */
package dev.bestir.sandbox.planning;
