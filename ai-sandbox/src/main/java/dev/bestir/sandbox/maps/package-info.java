/**
 * The {@code route} command, and the readers of Moving AI map and scenario files. Of the sandbox it
 * uses only the root package.
 */
package dev.bestir.sandbox.maps;
