/**
 * Keys, the facts that they name, conditions and effects, and the fields of profiles.
 *
 * <p>Keys, conditions, effects, fields and kinds of group are immutable, and safe from any thread.
 * Facts and boards are for one thread at a time, and those of an engine follow its rule.
 */
@NullMarked
package dev.bestir.fact;

import org.jspecify.annotations.NullMarked;
