/**
 * The {@code plan} command, and the readers of its JSON tasks and its recipe books. Of the sandbox
 * it uses only the root package.
 */
package dev.bestir.sandbox.planning;
