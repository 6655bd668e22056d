/**
 * Towns whose goods, recipes, places and trades are data. Start at {@link
 * dev.bestir.townsfolk.town.Towns}.
 *
 * <p>Towns, sites and people are handles on state that their engine holds and saves. Use them on
 * the thread that is calling that engine. They stay valid across a reload, and are fetched again
 * after a load.
 */
@NullMarked
package dev.bestir.townsfolk.town;

import org.jspecify.annotations.NullMarked;
