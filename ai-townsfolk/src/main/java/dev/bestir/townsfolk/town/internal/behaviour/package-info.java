/** A resident's senses, goals and actions. */
package dev.bestir.townsfolk.town.internal.behaviour;
