/**
 * Where profiles come from, and what is wrong with them. Everything here is immutable, and safe
 * from any thread.
 */
package dev.bestir.profile;
