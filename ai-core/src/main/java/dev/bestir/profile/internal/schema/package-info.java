/** Writes what the domains let a file say as a JSON Schema, for editors. */
package dev.bestir.profile.internal.schema;
