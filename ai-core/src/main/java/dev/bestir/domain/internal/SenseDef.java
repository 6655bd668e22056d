package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A sense as its domain declared it. */
public final class SenseDef implements Vocabulary.SenseBuilder {
  /** The interval of a sense that runs whenever the agent perceives. */
  public static final long WITH_PERCEPTION = 0;

  public final String name;
  public final Consumer<Context> code;
  public final List<KeyDef<?>> writes = new ArrayList<>();
  public long intervalMillis = WITH_PERCEPTION;
  public @Nullable BiConsumer<Context, Triggers> triggers;

  SenseDef(String name, Consumer<Context> code) {
    this.name = name;
    this.code = code;
  }

  @Override
  public Vocabulary.SenseBuilder writes(Key<?>... keys) {
    writes.addAll(KeyDef.all(keys));
    return this;
  }

  @Override
  public Vocabulary.SenseBuilder every(Duration interval) {
    if (interval.toMillis() < 1 || interval.toDays() > 365) {
      throw new IllegalArgumentException(
          "The interval of the sense " + name + " must be from 1 ms to a year");
    }
    intervalMillis = interval.toMillis();
    return checked();
  }

  @Override
  public Vocabulary.SenseBuilder triggers(BiConsumer<Context, Triggers> declaration) {
    triggers = requireNonNull(declaration);
    return checked();
  }

  private SenseDef checked() {
    if (triggers != null && intervalMillis != WITH_PERCEPTION) {
      throw new IllegalArgumentException(
          "The sense " + name + " has both triggers and an interval: give it one or the other");
    }
    return this;
  }
}
