/**
 * What an agent remembers of its fight, the profile's fields, and the host's ports. It uses no
 * other internal package.
 */
package dev.bestir.combat.internal.state;
