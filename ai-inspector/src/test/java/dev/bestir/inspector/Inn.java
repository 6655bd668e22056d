package dev.bestir.inspector;

import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A small host with its own loop. Guest 1 can't eat, since the larder is empty, and so sings. */
final class Inn implements Inspector.Loop, AutoCloseable {
  static final String MARKUP = "<img src=x onerror=\"document.title='run'\"><b>Bo</b>";
  static final long FAR_ID = Long.MAX_VALUE - 1;
  static final String GUEST = "identifier: guest\ngoals: [Eat, Sing]\nactions: [eat]\n";
  static final String HUNTER_TYPE = "a_hunter_with_a_very_long_archetype_name";
  static final String HUNTER =
      "identifier: " + HUNTER_TYPE + "\ngoals: [Chase, Rest, Fast, Glare]\nactions: [eat]\n";
  static final String CLOWN = "identifier: clown\ngoals: [Juggle]\n";

  static final BoolKey PREY =
      Key.ofBool("some_prey_has_been_seen_in_the_woods_lately").initially(true);
  private static final EntityKey TARGET = Key.ofEntity("target");
  private static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(70);
  static final BoolKey FOOD = Key.ofBool("food_in_larder").initially(false);

  final Engine engine;
  volatile String guestProfile = GUEST;
  volatile double speed = 1;

  private final AtomicInteger steps = new AtomicInteger();
  private final Thread loop = new Thread(this::loop);
  private volatile boolean paused;

  /** Stands the guests in rows of 100, a cell apart. */
  record Floor(int guests) implements Lens {
    @Override
    public String nameOf(Context zone, long entity) {
      return entity == 1 ? "Alys" : entity == 2 ? MARKUP : null;
    }

    @Override
    public Point locate(Context zone, long entity) {
      long row = entity / 100;
      return entity <= guests ? new Point((double) (entity % 100), (double) row, 0) : null;
    }

    @Override
    public boolean scan(Context zone, Area area, double height, Visitor visitor) {
      for (long entity = 1; entity <= guests; entity++) {
        Point at = locate(zone, entity);
        visitor.visit(entity, at.x(), at.y());
      }
      return guests > 0;
    }

    @Override
    public List<Panel> panels(Context agent) {
      return List.of(new Panel("Conversation " + MARKUP, List.of("said " + MARKUP)));
    }
  }

  Inn(int guests, Lens lens) {
    engine =
        Engine.builder()
            .domain(Domain.of("inn", Inn::declare))
            .profiles(profiles())
            .host(lens)
            .build();
    for (int guest = 1; guest <= guests; guest++) {
      engine.attach(guest, "guest");
    }
  }

  Inn(int guests) {
    this(guests, new Floor(guests));
  }

  private static void declare(Vocabulary words) {
    words.drive(HUNGER).rate(0.01);
    words.hostWrites(FOOD);
    words.hostWrites(PREY);
    words.beliefs(TARGET);
    words
        .goal("Glare")
        .priority(1)
        .runs(
            Trees.run(
                "pick a target",
                agent -> {
                  agent.set(TARGET, 1);
                  agent.reportChoice(TARGET, Reason.of("that one sings too loudly"));
                }));
    words
        .goal("Chase")
        .priority(50)
        .runs(Trees.sequence(waitFor(Duration.ofMillis(200)), Trees.check(PREY.isFalse())));
    words.goal("Rest").priority(5).runs(waitFor(Duration.ofMinutes(10)));
    words.goal("Fast").wants(HUNGER.atMost(99)).priority(1);
    words.goal("Eat").wants(HUNGER.atMost(20)).priority(80);
    words
        .action("eat")
        .requires(FOOD.isTrue())
        .instantEffect(HUNGER.set(0))
        .runs(waitFor(ofSeconds(1)));
    words.goal("Sing").priority(10).runs(waitFor(ofSeconds(2)));
    words
        .goal("Juggle")
        .runs(
            Trees.run(
                "drop",
                clown -> {
                  throw new IllegalStateException("dropped " + MARKUP);
                }));
  }

  Profiles profiles() {
    return Profiles.ofText("guest.yaml", guestProfile)
        .and(Profiles.ofText("clown.yaml", CLOWN))
        .and(Profiles.ofText("hunter.yaml", HUNTER));
  }

  Inspector inspectWithControl() {
    return Inspector.builder()
        .allowOrders()
        .allowPause(this)
        .allowReload(running -> running.reload(profiles()))
        .start()
        .add("inn", engine);
  }

  /** Starts the loop, which runs five times as fast as the clock. */
  Inn open() {
    loop.start();
    return this;
  }

  private void loop() {
    try {
      while (true) {
        if (!paused || steps.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
          engine.tick(Duration.ofMillis(50));
        } else {
          engine.drain();
        }
        Thread.sleep(10);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  boolean isPaused() {
    return paused;
  }

  @Override
  public void step() {
    steps.incrementAndGet();
  }

  @Override
  public void setSpeed(double speed) {
    this.speed = speed;
  }

  @Override
  public void close() throws InterruptedException {
    loop.interrupt();
    loop.join();
  }
}
