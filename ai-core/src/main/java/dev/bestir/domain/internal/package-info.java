/**
 * What domains declare, as data, and the catalog that checks and indexes it. Nothing here depends
 * on a profile.
 *
 * <p>It may use {@code fact}, {@code plan} and {@code tree}.
 */
package dev.bestir.domain.internal;
