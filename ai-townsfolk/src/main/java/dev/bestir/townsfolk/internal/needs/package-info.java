/**
 * The goals and actions by which a villager looks after itself: eating, sleeping, warming up,
 * leisure and responding to danger. It may use {@code state}, {@code action} and {@code work}.
 */
package dev.bestir.townsfolk.internal.needs;
