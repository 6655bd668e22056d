/**
 * The {@code bestir} command, {@code validate}, and what all subcommands share: the known domains
 * and the user's, a reader of lines, and the error for unusable input. It lists the subcommands of
 * the packages below. The sandbox uses only the libraries' exported API, and its own Java is not
 * API.
 */
package dev.bestir.sandbox;
