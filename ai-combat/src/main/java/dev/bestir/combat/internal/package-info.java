/** What the inspector shows of a fight. The layers below are state, ability, sense and action. */
package dev.bestir.combat.internal;
