/**
 * Where profiles come from, and what is wrong with them. Everything here is immutable, and safe
 * from any thread.
 */
@NullMarked
package dev.bestir.profile;

import org.jspecify.annotations.NullMarked;
