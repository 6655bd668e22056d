/**
 * Fighting. A game lists the goal of {@link dev.bestir.combat.MobDomain} in its profiles, reports
 * hits through {@link dev.bestir.combat.Fights}, and hears back through {@link
 * dev.bestir.combat.FightListener}. A domain with goals of its own fights through a {@link
 * dev.bestir.combat.Fighter}.
 *
 * <p>What takes an agent or an engine follows that engine's rule on threads.
 */
@NullMarked
package dev.bestir.combat;

import org.jspecify.annotations.NullMarked;
