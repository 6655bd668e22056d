package dev.bestir.sandbox.maps;

/**
 * One row of a scenario file.
 *
 * @param line its line in the file, from 1
 * @param start the cell to start from, packed by {@code Cells}
 * @param goal the cell to reach
 * @param statedLength what the file gives as the length of the shortest route
 * @param rounding how far the true length may be from that, given the digits that the file has
 */
public record ScenarioTrip(int line, long start, long goal, double statedLength, double rounding) {}
