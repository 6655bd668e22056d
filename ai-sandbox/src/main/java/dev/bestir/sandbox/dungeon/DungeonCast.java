package dev.bestir.sandbox.dungeon;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.dungeon.DungeonLayout.Placement;
import dev.bestir.sandbox.run.ArchetypeKind;
import java.util.ArrayList;
import java.util.List;

/** Decides which of the engine's archetypes play in the dungeon, and where. */
final class DungeonCast {
  private static final int DEN_WEST = 47;
  private static final int DEN_WIDTH = 14;
  private static final int DEN_SOUTH = 18;

  private DungeonCast() {}

  /** Returns whether the layout has a place for the archetype. */
  static boolean isInLayout(String archetype) {
    return DungeonLayout.PLACEMENTS.stream()
        .anyMatch(row -> row.archetype().equalsIgnoreCase(archetype));
  }

  /** Returns the layout's mobs, and one in the den of each other mob that nobody summons. */
  static List<Placement> placements(Engine engine) {
    List<Placement> rows = new ArrayList<>(DungeonLayout.PLACEMENTS);
    for (String mob : ArchetypeKind.MOB.in(engine)) {
      if (!isInLayout(mob) && !isSummoned(engine, mob)) {
        int guests = rows.size() - DungeonLayout.PLACEMENTS.size();
        rows.add(new Placement(mob, "den", DEN_WEST + 2 * guests % DEN_WIDTH, DEN_SOUTH));
      }
    }
    return rows;
  }

  /** Returns the archetypes that are neither placed nor summoned. */
  static List<String> leftOut(Engine engine) {
    return engine.archetypes().stream()
        .filter(archetype -> ArchetypeKind.of(engine, archetype) != ArchetypeKind.MOB)
        .filter(archetype -> !isInLayout(archetype) && !isSummoned(engine, archetype))
        .toList();
  }

  private static boolean isSummoned(Engine engine, String archetype) {
    ObjectMapper json = new ObjectMapper();
    for (String summoner : ArchetypeKind.MOB.in(engine)) {
      for (JsonNode adds : json.valueToTree(engine.profile(summoner)).findValues("adds")) {
        for (JsonNode add : adds) {
          if (add.asText().equalsIgnoreCase(archetype)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
