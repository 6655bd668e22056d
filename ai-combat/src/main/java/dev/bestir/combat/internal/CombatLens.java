package dev.bestir.combat.internal;

import dev.bestir.combat.Control;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.Role;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Shows an agent's threat table, its leash and its controls. */
public final class CombatLens implements Lens {
  @Override
  public List<Shape> shapes(Context agent) {
    long anchor = isInFight(agent) ? FightState.get(agent, FightState.ANCHOR) : Key.NONE;
    return anchor == Key.NONE
        ? List.of()
        : List.of(
            new Ring(
                "leash",
                new Point(Places.x(anchor), Places.z(anchor), Places.y(anchor)),
                FightState.get(agent, FightState.LEASH)));
  }

  @Override
  public List<Panel> panels(Context agent) {
    if (!isInFight(agent)) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(words(FightState.stage(agent)) + ", phase " + FightState.phase(agent));
    if (Role.of(agent) != Role.NONE) {
      lines.add("role: " + words(Role.of(agent)));
    }
    Arrays.stream(Control.values())
        .filter(control -> ControlEffects.isUnder(agent, control))
        .forEach(control -> lines.add("under " + words(control)));
    IntStream.range(0, ThreatTable.size(agent))
        .boxed()
        .sorted(Comparator.comparingDouble(row -> -ThreatTable.amount(agent, row)))
        .forEach(
            row ->
                lines.add(
                    String.format(
                        Locale.ROOT,
                        "#%d: threat %.2f, %s",
                        ThreatTable.foe(agent, row),
                        ThreatTable.amount(agent, row),
                        words(ThreatTable.standing(agent, row)))));
    return List.of(new Panel("Fight", lines));
  }

  private static boolean isInFight(Context agent) {
    return agent.has(FightState.TABLE) && FightState.isOpen(agent);
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
