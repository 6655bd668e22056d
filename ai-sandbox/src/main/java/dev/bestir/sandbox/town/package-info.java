/** The village scenario when it is given a town file. */
package dev.bestir.sandbox.town;
