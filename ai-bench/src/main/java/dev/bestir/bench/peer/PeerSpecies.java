package dev.bestir.bench.peer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one of the creatures' profiles says, so that both zones have the same animals. */
final class PeerSpecies {
  final String faction;
  final double speed;
  final double sight;
  final double cone;
  final double lookAhead;
  final double wanderRadius;
  final double restlessAt;
  final double hungryAt;
  final double hungerRate;
  final double forageRadius;
  final double tiredAt;
  final double fleesAt;
  final double reach;
  final long aggroMillis;
  final long satedMillis;
  final boolean diurnal;
  final boolean grazes;
  final boolean hunts;
  final List<PeerAttack> attacks = new ArrayList<>();
  long deaths;

  /** An attack. The cheapest is first. */
  record PeerAttack(String name, double range, long cooldownMillis) {}

  PeerSpecies(Map<String, Object> profile, double speed) {
    faction = String.valueOf(profile.get("faction"));
    this.speed = speed;
    sight = number(profile, "perception.sight_radius");
    cone = number(profile, "perception.cone_cosine");
    lookAhead = PeerSight.lookAhead(sight, cone);
    wanderRadius = number(profile, "wander_radius");
    restlessAt = number(profile, "restless_threshold");
    hungryAt = number(profile, "hunger_threshold");
    hungerRate = number(profile, "hunger_per_second");
    forageRadius = number(profile, "forage_radius");
    tiredAt = number(profile, "tiredness_threshold");
    fleesAt = number(profile, "flee_threshold_pct");
    aggroMillis = millis(profile, "perception.aggro_memory_seconds");
    satedMillis = millis(profile, "sated_seconds");
    diurnal = String.valueOf(profile.get("activity_cycle")).equalsIgnoreCase("diurnal");
    grazes = String.valueOf(profile.get("goals")).contains("EatVegetation");
    hunts = String.valueOf(profile.get("goals")).contains("KillEnemy");
    for (Object entry : (List<?>) requireNonNull(profile.get("attacks"))) {
      Map<?, ?> attack = (Map<?, ?>) entry;
      attacks.add(
          new PeerAttack(
              String.valueOf(attack.get("id")),
              number(attack, "range"),
              millis(attack, "cooldown_seconds")));
    }
    reach = attacks.stream().mapToDouble(PeerAttack::range).max().orElse(0);
  }

  private static long millis(Map<?, ?> profile, String field) {
    return Math.round(1000 * number(profile, field));
  }

  private static double number(Map<?, ?> profile, String field) {
    int dot = field.indexOf('.');
    if (profile.get(field) instanceof Number value) {
      return value.doubleValue();
    }
    if (dot > 0 && profile.get(field.substring(0, dot)) instanceof Map<?, ?> part) {
      return number(part, field.substring(dot + 1));
    }
    throw new IllegalArgumentException("The profile has no number " + field);
  }
}
