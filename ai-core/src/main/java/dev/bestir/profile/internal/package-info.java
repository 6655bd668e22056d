/**
 * Reading profiles: finding files, parsing YAML, inheritance, and binding values to the fields that
 * domains declare. Start at {@code ProfileLoader}.
 *
 * <p>It may use the packages below {@code profile}, and is the only one that uses SnakeYAML.
 */
package dev.bestir.profile.internal;
