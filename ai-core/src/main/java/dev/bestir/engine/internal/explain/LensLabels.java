package dev.bestir.engine.internal.explain;

import dev.bestir.engine.Explanation;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the lenses' names for entities and places into an explanation. Conditions and the planner
 * know no engine, and print a place as "@hex" and an entity as "#id"; those are reworded here, in
 * one place.
 */
final class LensLabels {
  private static final Pattern OPAQUE =
      Pattern.compile("(?<![^ (])(?:@([0-9a-f]{1,16})|#(-?[0-9]{1,19}))\\b");

  private final Lens lens;
  private final Context zone;

  LensLabels(Lens lens, Context zone) {
    this.lens = lens;
    this.zone = zone;
  }

  String of(String text) {
    return text.indexOf('@') < 0 && text.indexOf('#') < 0
        ? text
        : OPAQUE.matcher(text).replaceAll(match -> Matcher.quoteReplacement(reword(match)));
  }

  List<String> of(List<String> texts) {
    return texts.stream().map(this::of).toList();
  }

  Explanation.Goal of(Explanation.Goal goal) {
    return new ExplanationRecords.Goal(
        goal.name(),
        goal.rank(),
        goal.score(),
        goal.factors(),
        goal.verdict(),
        goal.until(),
        of(goal.why()),
        of(goal.summary()));
  }

  Explanation.Step of(Explanation.Step step) {
    return new ExplanationRecords.Step(
        step.action(),
        of(step.arguments()),
        step.cost(),
        step.repeats(),
        of(step.because()),
        of(step.alternatives()));
  }

  List<Lens.Panel> notes(Context agent) {
    try {
      return lens.notes(agent);
    } catch (Throwable e) {
      return List.of(new Lens.Panel("Notes", List.of("a lens threw " + e)));
    }
  }

  boolean isPacked(Cell cell) {
    try {
      return lens.isPacked(cell);
    } catch (Throwable e) {
      return false;
    }
  }

  private String reword(MatchResult match) {
    try {
      if (match.group(1) != null) {
        String text = lens.describe(zone, Long.parseUnsignedLong(match.group(1), 16));
        return text == null ? match.group() : text;
      }
      long entity = Long.parseLong(match.group(2));
      String name = lens.nameOf(zone, entity);
      if (name == null) {
        return match.group();
      }
      // Only an agent's id is of use to a reader, who can look that agent up.
      return zone.other(entity) == null ? name : name + " " + match.group();
    } catch (Throwable e) {
      // An explanation matters most when something is broken, so it does without the name.
      return match.group();
    }
  }
}
