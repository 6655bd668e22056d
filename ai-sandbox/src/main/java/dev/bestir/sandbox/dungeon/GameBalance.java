package dev.bestir.sandbox.dungeon;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;

/** The numbers that are the game's business, not the AI's: hit points, and what abilities do. */
final class GameBalance {
  private static final Map<String, Integer> HIT_POINTS =
      Map.ofEntries(
          entry("Tank", 500),
          entry("Rogue", 220),
          entry("Mage", 180),
          entry("Cleric", 200),
          entry("skeleton", 200),
          entry("gnoll_brute", 380),
          entry("gnoll_archer", 240),
          entry("gnoll_shaman", 300),
          entry("legionary", 300),
          entry("locksmith", 300),
          entry("bone_king", 4_000));

  /** A negative amount heals. */
  private static final Map<String, Integer> DAMAGE =
      Map.ofEntries(
          entry("maul", 20),
          entry("frenzy", 40),
          entry("aimed_shot", 45),
          entry("mend", -120),
          entry("shield_bash", 25),
          entry("backstab", 35),
          entry("javelin", 25),
          entry("cleave", 35),
          entry("crushing_blow", 110),
          entry("shadow_bolt", 60),
          entry("soul_drain", 25),
          entry("rampage", 130));

  /** The attacks that come too often to be worth a line of the log. */
  private static final Set<String> ROUTINE =
      Set.of("slash", "maul", "arrow", "spark", "thrust", "jab", "cleave");

  private GameBalance() {}

  static int hitPoints(String kind) {
    return HIT_POINTS.getOrDefault(kind, 200);
  }

  static int damage(String ability) {
    return DAMAGE.getOrDefault(ability, 12);
  }

  static boolean isRoutine(String ability) {
    return ROUTINE.contains(ability);
  }
}
