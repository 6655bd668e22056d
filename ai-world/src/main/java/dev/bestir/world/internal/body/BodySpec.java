package dev.bestir.world.internal.body;

import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Portal;
import java.util.List;
import java.util.Map;

/** What a profile says under {@code body}. */
public record BodySpec(
    double speed, double spacing, double courtesy, double crowdCost, Abilities abilities) {
  private static final BodySpec DEFAULT = new BodySpec(2, 0.7, 1, 0, Abilities.WALKER);

  private static final Field<Double> SPEED =
      Field.ofReal("speed", 0.1, 100).orElse(DEFAULT.speed).describedAs("In cells a second.");
  private static final Field<Double> SPACING =
      Field.ofReal("spacing", 0, 8)
          .orElse(DEFAULT.spacing)
          .describedAs(
              "The cells to keep from other bodies while walking. 0 switches local avoidance off.");
  private static final Field<Double> COURTESY =
      Field.ofReal("courtesy", 0, 10)
          .orElse(DEFAULT.courtesy)
          .describedAs("Multiplies the cost of crossing marked ground.");
  private static final Field<Double> CROWD_COST =
      Field.ofReal("crowd_cost", 0, 100)
          .orElse(DEFAULT.crowdCost)
          .describedAs("What a cell next to a bystander adds to a route's cost.");
  private static final Field<Double> WIDTH =
      Field.ofNumber("width", 0.01, 8)
          .orElse(1.0)
          .describedAs("In cells, for a host that gives no hitbox.");
  private static final Field<Double> HEIGHT =
      Field.ofNumber("height", 0.01, 16)
          .orElse(2.0)
          .describedAs("In cells, for a host that gives no hitbox.");
  private static final Field<Double> STEP =
      Field.ofNumber("step_height", 0, 16)
          .orElse(1.0)
          .describedAs("The highest step that it walks up, in cells.");
  private static final Field<Integer> DROP =
      Field.ofInt("safe_drop", 0, 64)
          .orElse(3)
          .describedAs("The furthest that it will drop, in cells.");
  private static final Field<Integer> JUMP_HEIGHT =
      Field.ofInt("jump_height", 0, 8).orElse(0).describedAs("How high it can jump, in cells.");
  private static final Field<Integer> JUMP_LENGTH =
      Field.ofInt("jump_length", 0, 8)
          .orElse(0)
          .describedAs("The widest gap that it can jump, in cells.");
  private static final Field<List<Portal.Kind>> PORTALS =
      Field.ofList("portals", Field.ofEnum("portal", Portal.Kind.class))
          .orElse(List.of(Portal.Kind.values()))
          .describedAs("The kinds of portal that it can use.");

  private static final Field<List<Locomotion>> MOVES =
      Field.ofList("moves", Field.ofEnum("move", Locomotion.class))
          .orElse(List.of(Locomotion.WALK))
          .describedAs("The ways in which it can move.");
  private static final Field<String> KIND =
      Field.ofText("kind").describedAs("The name of a kind of voxel.");
  private static final Field<Double> COST =
      Field.ofReal("cost", 1, 100).describedAs("What that kind costs this body.");
  private static final Field<List<Map.Entry<String, Double>>> COSTS =
      Field.ofList(
              "costs",
              Field.ofRecord(
                  "cost", values -> Map.entry(values.get(KIND), values.get(COST)), KIND, COST))
          .orElse(List.of())
          .describedAs("What kinds of voxel cost this body.");
  private static final Field<List<String>> AVOIDS =
      Field.ofList("avoids", KIND)
          .orElse(List.of())
          .describedAs("The kinds of voxel that it never enters.");

  public static final Field<BodySpec> FIELD =
      Field.ofRecord(
              "body",
              BodySpec::read,
              SPEED,
              SPACING,
              COURTESY,
              CROWD_COST,
              WIDTH,
              HEIGHT,
              STEP,
              DROP,
              JUMP_HEIGHT,
              JUMP_LENGTH,
              PORTALS,
              MOVES,
              COSTS,
              AVOIDS)
          .orElse(DEFAULT)
          .describedAs("The body's size, and how it moves.");

  public static BodySpec of(Context agent) {
    return agent.field(FIELD);
  }

  private static BodySpec read(Field.Values values) {
    Abilities abilities =
        Abilities.WALKER
            .withHitbox(Hitbox.of(values.get(WIDTH), values.get(HEIGHT)))
            .withStepHeight(values.get(STEP))
            .withLocomotion(values.get(MOVES).toArray(Locomotion[]::new))
            .withSafeDrop(values.get(DROP))
            .withJump(values.get(JUMP_HEIGHT), values.get(JUMP_LENGTH))
            .withPortals(values.get(PORTALS).toArray(Portal.Kind[]::new));
    for (Map.Entry<String, Double> cost : values.get(COSTS)) {
      abilities = abilities.withCost(cost.getKey(), cost.getValue());
    }
    for (String kind : values.get(AVOIDS)) {
      abilities = abilities.withCost(kind, Double.POSITIVE_INFINITY);
    }
    return new BodySpec(
        values.get(SPEED),
        values.get(SPACING),
        values.get(COURTESY),
        values.get(CROWD_COST),
        abilities);
  }
}
