package dev.bestir.engine.internal.recorder;

import dev.bestir.engine.Decision;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.explain.DecisionText;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.snapshot.RecordingData;
import dev.bestir.engine.internal.snapshot.RecordingParts;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EventRing;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts what a recorder holds into words, and adds the agents' names and the ground. */
final class RecordingBuilder implements EventRing.Reader {
  private static final int MOST_CELLS = 512;
  private static final int MARGIN = 16;

  private final ZoneState zone;
  private final AgentRegistry registry;
  private final Lens lens;
  private final List<Recording.Entry> entries = new ArrayList<>();
  private final Map<Wording, String> reasons = new HashMap<>();

  /** The last agent that had each id. */
  private final Map<Long, Recording.Actor> agents = new LinkedHashMap<>();

  /** The agents whose ids were used again. */
  private final List<Recording.Actor> replaced = new ArrayList<>();

  /** For each id that was detached, how many agents have it from the entry being read onwards. */
  private final Map<Long, Integer> holders = new HashMap<>();

  /** All that the words of a decision depend on. A crowd repeats a few of these. */
  private record Wording(Archetype archetype, @Nullable CompiledGoal goal, long cause) {
    String why() {
      Decision decision = DecisionText.of(archetype, goal, cause);
      return Stream.concat(Stream.of(decision.reason()), decision.details().stream())
          .collect(Collectors.joining("; "));
    }
  }

  RecordingBuilder(ZoneState zone, AgentRegistry registry, Lens lens) {
    this.zone = zone;
    this.registry = registry;
    this.lens = lens;
  }

  Recording build(EventRing events, PositionRing ring, long since) {
    for (int index = 0; index < registry.end(); index++) {
      AgentState agent = registry.orNull(index);
      if (agent != null) {
        addAgent(agent.entity, agent.archetype, agent.goal());
      }
    }
    events.forEach(
        (time, entity, archetype, kind, subject, detail, number) -> {
          if (kind == Recording.Kind.DETACHED) {
            holders.put(
                entity, holders.getOrDefault(entity, agents.containsKey(entity) ? 1 : 0) + 1);
          }
        });
    events.forEach(this);
    List<Recording.Position> positions = new ArrayList<>();
    List<Recording.CalendarTime> calendar = new ArrayList<>();
    ring.copyTo(positions, calendar);
    return new RecordingData(
        since,
        zone.now,
        Stream.concat(replaced.stream(), agents.values().stream()).toList(),
        entries,
        positions,
        calendar,
        positions.isEmpty() ? null : askLens(() -> ground(positions)));
  }

  @Override
  public void read(
      long time,
      long entity,
      Archetype archetype,
      Recording.Kind kind,
      @Nullable Object subject,
      @Nullable Object detail,
      long number) {
    if (kind == Recording.Kind.DETACHED && isUsedAgain(entity)) {
      replaced.add(new RecordingParts.ActorData(entity, "", archetype.identifier, ""));
      holders.merge(entity, -1, Integer::sum);
    } else if (kind == Recording.Kind.DETACHED
        || (entity != Key.NONE && !agents.containsKey(entity))) {
      addAgent(entity, archetype, null);
    }
    if (kind == Recording.Kind.GOAL) {
      CompiledGoal goal = (CompiledGoal) subject;
      String why = reasons.computeIfAbsent(new Wording(archetype, goal, number), Wording::why);
      entries.add(
          new RecordingParts.EntryData(
              time, entity, kind, nameOf(goal), nameOf((CompiledGoal) detail), why));
    } else {
      String value =
          kind == Recording.Kind.CHOICE && number != Key.NONE
              ? ((isUsedAgain(number) ? "" : nameOf(number)) + " #" + number).strip()
              : "";
      entries.add(
          new RecordingParts.EntryData(
              time,
              entity,
              kind,
              Objects.toString(subject, ""),
              value,
              Objects.toString(detail, "")));
    }
  }

  /** The lens then knows only the name of a later agent. */
  private boolean isUsedAgain(long entity) {
    return holders.getOrDefault(entity, 0) > 1;
  }

  private void addAgent(long entity, Archetype archetype, @Nullable CompiledGoal goal) {
    agents.put(
        entity,
        new RecordingParts.ActorData(entity, nameOf(entity), archetype.identifier, nameOf(goal)));
  }

  private static String nameOf(@Nullable CompiledGoal goal) {
    return goal == null ? "" : goal.name;
  }

  private String nameOf(long entity) {
    return Objects.toString(askLens(() -> lens.nameOf(zone.zoneAgent, entity)), "");
  }

  /** A recording matters most when something is broken, so it does without the answer. */
  private static <T> @Nullable T askLens(Supplier<@Nullable T> question) {
    try {
      return question.get();
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      return null;
    }
  }

  private Recording.GroundMap ground(List<Recording.Position> positions) {
    DoubleSummaryStatistics xs =
        positions.stream().mapToDouble(Recording.Position::x).summaryStatistics();
    DoubleSummaryStatistics ys =
        positions.stream().mapToDouble(Recording.Position::y).summaryStatistics();
    long left = (long) xs.getMin() - MARGIN;
    long top = (long) ys.getMin() - MARGIN;
    long width = (long) xs.getMax() + MARGIN - left;
    long depth = (long) ys.getMax() + MARGIN - top;
    long side = Math.max(width, depth) / MOST_CELLS + 1;
    Lens.Point last = lens.locate(zone.zoneAgent, positions.get(positions.size() - 1).entity());
    List<String> rows = new ArrayList<>();
    for (long y = top; y <= top + depth; y += side) {
      StringBuilder row = new StringBuilder();
      for (long x = left; x <= left + width; x += side) {
        Lens.Surface surface =
            lens.surfaceAt(
                zone.zoneAgent,
                (double) (2 * x + side) / 2,
                (double) (2 * y + side) / 2,
                last == null ? 0 : last.height());
        row.append(surface == null ? ' ' : (char) ('0' + surface.ordinal()));
      }
      rows.add(row.toString());
    }
    return new RecordingParts.GroundData(left, top, side, rows);
  }
}
