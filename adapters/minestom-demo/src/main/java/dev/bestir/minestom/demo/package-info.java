/** A Minestom server to walk about in, and a benchmark beside Minestom's own AI. Not API. */
package dev.bestir.minestom.demo;
