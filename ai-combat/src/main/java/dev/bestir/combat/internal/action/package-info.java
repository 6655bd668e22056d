/**
 * The trees of a fight, and the reflexes. Each round of a fight chooses, moves and casts. It may
 * use every other internal package.
 */
package dev.bestir.combat.internal.action;
