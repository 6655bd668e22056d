/**
 * The keys, cells, profile fields and site look-ups that several behaviours share. It uses no other
 * internal package.
 */
package dev.bestir.townsfolk.internal.state;
