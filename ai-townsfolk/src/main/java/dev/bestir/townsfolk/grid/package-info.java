/**
 * Ready ports for villagers on a grid. They take one caller at a time, who is also the engine's.
 */
package dev.bestir.townsfolk.grid;
