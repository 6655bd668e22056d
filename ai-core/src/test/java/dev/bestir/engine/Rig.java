package dev.bestir.engine;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An engine with one archetype, "npc", and a diary of what its agents and leaves did. */
public final class Rig implements Listener {
  /** A belief for a goal to want. */
  public static final BoolKey DONE = Key.ofBool("done").initially(false);

  /** A switch in the test's hands. */
  public static final BoolKey DANGER = Key.ofBool("danger").initially(false).urgent();

  /** A template's parameter. */
  public static final EntityKey THING = Key.ofEntity("thing");

  /** What happened, in order. Lines about any entity but 1 begin with its number. */
  public final List<String> diary = new ArrayList<>();

  public final EngineBuilder builder = Engine.builder().listener(this);

  /** The tier that the policy gives everyone. */
  public Detail tier = Detail.FULL;

  public long tickMillis = 50;

  /** More lines for the profile. */
  public String profile = "";

  private @Nullable Engine engine;

  /** Returns a rig in which any fault fails the test. */
  public static Rig strict() {
    Rig rig = new Rig();
    rig.builder.strict();
    return rig;
  }

  public Rig() {
    builder.detail((entity, current) -> tier);
  }

  /** Declares Flee: an emergency that lasts as long as the danger. */
  public static void fleeing(Vocabulary words) {
    words
        .goal("Flee")
        .rank(Rank.EMERGENCY)
        .priority(1)
        .availableWhen(DANGER.isTrue())
        .runs(anHour());
  }

  public static Tree anHour() {
    return Trees.waitFor(Duration.ofHours(1));
  }

  public static Tree seconds(double seconds) {
    return Trees.waitFor(Duration.ofMillis(Math.round(seconds * 1000)));
  }

  /** Builds the engine, with a profile that lists these goals and actions. */
  public Engine boot(String goals, String actions, Domain domain) {
    String yaml = "identifier: npc\ngoals: [" + goals + "]\nactions: [" + actions + "]\n" + profile;
    builder.profiles(Profiles.ofText("npc.yaml", yaml));
    builder.domain(
        Domain.of(
            "test",
            words -> {
              words.appliesToEveryArchetype();
              words.hostWrites(DANGER);
              domain.declare(words);
            }));
    engine = builder.build();
    return engine;
  }

  /** Boots, and attaches entity 1. */
  public Agent start(String goals, String actions, Domain domain) {
    boot(goals, actions, domain);
    return attach(1);
  }

  /** Starts an agent whose one goal, Work, is to run the tree. */
  public Agent start(Tree tree) {
    return start("Work", "", words -> words.goal("Work").runs(tree));
  }

  public Engine engine() {
    return requireNonNull(engine);
  }

  public Agent attach(long entity) {
    Agent agent = engine().attach(entity, "npc");
    agent.setThrottleable(true);
    return agent;
  }

  /** Attaches the entities from 1 up to this one. */
  public List<Agent> attachAll(int count) {
    return LongStream.rangeClosed(1, count).mapToObj(this::attach).toList();
  }

  public void tick() {
    engine().tickNanos(tickMillis * 1_000_000);
  }

  public void run(double seconds) {
    long end = engine().now() + Math.round(seconds * 1000);
    while (engine().now() < end) {
      tick();
    }
  }

  /** Ticks until the line is written once more, and returns the milliseconds that it took. */
  public long runUntil(String line) {
    long began = engine().now();
    int from = diary.size();
    while (!diary.subList(from, diary.size()).contains(line)) {
      if (engine().now() - began > 600_000) {
        throw new AssertionError("Never '" + line + "' in " + diary.stream().limit(40).toList());
      }
      tick();
    }
    return engine().now() - began;
  }

  /** Returns the lines that hold the text. */
  public List<String> lines(String text) {
    return diary.stream().filter(line -> line.contains(text)).toList();
  }

  public int count(String line) {
    return Collections.frequency(diary, line);
  }

  /** Returns a leaf that writes "name starts" and "name cancelled", and otherwise runs the code. */
  public Tree leaf(String name, Leaf code) {
    return Trees.leaf(
        name,
        new Leaf() {
          @Override
          public void start(Context context) {
            write(context.entity(), name + " starts");
          }

          @Override
          public Status tick(Context context) {
            return code.tick(context);
          }

          @Override
          public void cancel(Context context) {
            write(context.entity(), name + " cancelled");
          }
        });
  }

  /** Returns such a leaf that never ends. */
  public Tree busy(String name) {
    return leaf(name, context -> Status.RUNNING);
  }

  /** Returns an instant leaf that writes the line. */
  public Tree note(String line) {
    return Trees.run(line, context -> write(context.entity(), line));
  }

  private void write(long entity, String line) {
    diary.add(entity == 1 ? line : entity + ": " + line);
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    write(entity, "goal " + (to == null ? "none" : to));
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    write(entity, "shelved " + goal + ", " + reason);
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    write(entity, "begin " + action);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    write(
        entity,
        ending.name().toLowerCase(Locale.ROOT)
            + " "
            + action
            + (ending == Ending.SUCCEEDED ? "" : ", " + reason));
  }

  @Override
  public void orderEnded(long entity, int order, Reason reason) {
    write(entity, "order " + order + ", " + reason);
  }
}
