package dev.bestir.world.grid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Who is hostile to whom, and what each attack does. Faction 0 is none. */
final class CombatRules {
  private static final double USUAL_DAMAGE = 10;

  private final List<String> factions = new ArrayList<>(List.of(""));
  private final Map<String, Double> damage = new TreeMap<>();

  /** The pairs whose hostility is not the default. */
  private BitSet exceptions = new BitSet();

  /** For each faction, the set of those to which it is hostile. */
  private final int[] enemies = new int[BodyRecords.MOST_FACTIONS];

  /** For each faction, its enemies and those whose enemy it is. */
  private final int[] opponents = new int[BodyRecords.MOST_FACTIONS];

  int enemiesOf(int faction) {
    return enemies[faction];
  }

  int opponentsOf(int faction) {
    return opponents[faction];
  }

  int factions() {
    return factions.size();
  }

  int numberOf(String faction) {
    if (!factions.contains(requireNonNull(faction))) {
      if (factions.size() == BodyRecords.MOST_FACTIONS) {
        throw new IllegalArgumentException(
            "A grid world has at most 255 factions, so '" + faction + "' is one too many");
      }
      factions.add(faction);
      listEnemies();
    }
    return factions.indexOf(faction);
  }

  String nameOf(int faction) {
    return factions.get(faction);
  }

  boolean isHostile(int faction, int other) {
    return differ(faction, other) != exceptions.get(faction * BodyRecords.MOST_FACTIONS + other);
  }

  void setHostile(int faction, int other, boolean hostile) {
    exceptions.set(faction * BodyRecords.MOST_FACTIONS + other, hostile != differ(faction, other));
    listEnemies();
  }

  double damageOf(String attack) {
    Double set = damage.get(attack);
    return set == null ? USUAL_DAMAGE : set;
  }

  void setDamage(String attack, double percent) {
    damage.put(attack, Math.abs(checked(percent)));
  }

  void setHealing(String attack, double percent) {
    damage.put(attack, -Math.abs(checked(percent)));
  }

  /** Healing is kept as damage with a minus sign, which 0 can have too. */
  static boolean heals(double damage) {
    return Math.copySign(1, damage) < 0;
  }

  static double checked(double damage) {
    if (!(damage >= 0 && Double.isFinite(damage))) {
      throw new IllegalArgumentException("Damage must be finite and not negative, not " + damage);
    }
    return damage;
  }

  void save(GridSaveFormat.Writer out) {
    out.writeInt(factions.size() - 1);
    factions.stream().skip(1).forEach(out::writeText);
    out.writeBytes(exceptions.toByteArray());
    out.writeInt(damage.size());
    damage.forEach(
        (attack, percent) -> {
          out.writeText(attack);
          out.writeDouble(percent);
        });
  }

  void restore(GridSaveFormat.Reader in) {
    for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
      numberOf(in.readText());
    }
    exceptions = BitSet.valueOf(in.readBytes());
    listEnemies();
    for (int left = in.readCount(Double.BYTES); left > 0; left--) {
      String attack = in.readText();
      double percent = in.readDouble();
      checked(Math.abs(percent));
      damage.put(attack, percent);
    }
  }

  private void listEnemies() {
    for (int faction = 0; faction < factions.size(); faction++) {
      enemies[faction] = 0;
      opponents[faction] = 0;
      for (int other = 0; other < factions.size(); other++) {
        enemies[faction] |= isHostile(faction, other) ? BodyStore.bitOf(other) : 0;
        opponents[faction] |=
            isHostile(faction, other) || isHostile(other, faction) ? BodyStore.bitOf(other) : 0;
      }
    }
  }

  private static boolean differ(int faction, int other) {
    return faction != other && faction != 0 && other != 0;
  }
}
