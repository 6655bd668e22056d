package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;
import java.util.TreeMap;

/** The numbers that one trial measured, by name. */
final class TrialFigures {
  @JsonValue private final Map<String, Double> values;

  TrialFigures() {
    this(new TreeMap<>());
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  TrialFigures(Map<String, Double> values) {
    this.values = values;
  }

  TrialFigures put(String name, double value) {
    values.put(name, value);
    return this;
  }

  TrialFigures putPart(String part, TrialFigures figures) {
    figures.values.forEach((name, value) -> put(part + "/" + name, value));
    return this;
  }

  TrialFigures part(String part) {
    TrialFigures figures = new TrialFigures();
    values.forEach(
        (name, value) -> {
          if (name.startsWith(part + "/")) {
            figures.put(name.substring(part.length() + 1), value);
          }
        });
    return figures;
  }

  double get(String name) {
    return requireNonNull(values.get(name), name);
  }

  /** Returns this trial's figure over another's. */
  double over(TrialFigures other, String name) {
    return get(name) / other.get(name);
  }
}
