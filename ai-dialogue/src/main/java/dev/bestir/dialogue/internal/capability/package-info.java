/**
 * What an actor can be asked for, and the only way to run it: a request's steps are validated as a
 * whole, and then run one at a time. It may use {@code text}, {@code support} and {@code state}.
 */
package dev.bestir.dialogue.internal.capability;
