package dev.bestir.townsfolk.town;

import org.jspecify.annotations.Nullable;

/**
 * What a resident has seen or been told.
 *
 * @param deed its name in the town file
 * @param site what it was done to, or null
 * @param witnessed whether they saw it themselves
 * @param certainty 1 for a witness at the time. It falls with each telling, and with age.
 * @param text a sentence with no full stop, such as "Ash set fire to field 3"
 */
public record Rumour(
    Person doer,
    String deed,
    @Nullable Site site,
    boolean witnessed,
    double certainty,
    String text) {}
