/** The sections of a town file, their compiled form, and the checks across them. */
package dev.bestir.townsfolk.town.internal.data;
