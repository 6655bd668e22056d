/**
 * The model behind {@code GridTown}: its sites, people and goods, the rules of crops and fires, and
 * its saved form. Of the internal packages it uses only {@code state}, and none of them uses it.
 */
package dev.bestir.townsfolk.internal.town;
