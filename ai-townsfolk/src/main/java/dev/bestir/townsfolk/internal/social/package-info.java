/**
 * What villagers do with each other: invitations, conversations, and the liking that comes of them.
 * It may use {@code state}, {@code action}, {@code work} and {@code needs}.
 */
package dev.bestir.townsfolk.internal.social;
