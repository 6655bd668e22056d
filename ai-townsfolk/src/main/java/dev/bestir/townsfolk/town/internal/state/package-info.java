/** The running towns, in the zone's tables: sites, people, stock, prices, jobs and rumours. */
package dev.bestir.townsfolk.town.internal.state;
