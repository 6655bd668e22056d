package dev.bestir.world;

import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Portal;
import java.util.List;
import java.util.Set;

/** What a profile says under {@code body}. */
record Body(double speed, double spacing, double courtesy, double crowdCost, Abilities abilities) {
  private static final Body USUAL = new Body(2, 0.7, 1, 0, Abilities.WALKER);

  private static final Field<Double> SPEED = Field.number("speed", 0.1, 100).orElse(USUAL.speed);
  private static final Field<Double> SPACING = Field.number("spacing", 0, 8).orElse(USUAL.spacing);
  private static final Field<Double> COURTESY =
      Field.number("courtesy", 0, 10).orElse(USUAL.courtesy);
  private static final Field<Double> CROWD_COST =
      Field.number("crowd_cost", 0, 100).orElse(USUAL.crowdCost);
  private static final Field<Integer> WIDTH = Field.integer("width", 1, 8).orElse(1);
  private static final Field<Integer> HEIGHT = Field.integer("height", 1, 16).orElse(2);
  private static final Field<Integer> STEP = Field.integer("step_height", 0, 16).orElse(1);
  private static final Field<Integer> DROP = Field.integer("safe_drop", 0, 64).orElse(3);
  private static final Field<Integer> JUMP_HEIGHT = Field.integer("jump_height", 0, 8).orElse(0);
  private static final Field<Integer> JUMP_LENGTH = Field.integer("jump_length", 0, 8).orElse(0);
  private static final Field<List<Portal.Kind>> PORTALS =
      Field.list("portals", Field.choice("portal", Portal.Kind.class))
          .orElse(List.of(Portal.Kind.values()));

  static final Field<Body> FIELD =
      Field.record(
              "body",
              Body::read,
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
              PORTALS)
          .orElse(USUAL);

  static Body of(Context agent) {
    return agent.field(FIELD);
  }

  private static Body read(Field.Values values) {
    Abilities abilities =
        new Abilities(
            values.get(WIDTH),
            values.get(HEIGHT),
            values.get(STEP),
            values.get(DROP),
            values.get(JUMP_HEIGHT),
            values.get(JUMP_LENGTH),
            Set.copyOf(values.get(PORTALS)));
    return new Body(
        values.get(SPEED),
        values.get(SPACING),
        values.get(COURTESY),
        values.get(CROWD_COST),
        abilities);
  }
}
