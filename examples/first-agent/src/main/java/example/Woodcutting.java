package example;

import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;

public final class Woodcutting implements Domain {
  static final IntKey LOGS = Key.ofInt("logs").initially(0);
  static final BoolKey AXE = Key.ofBool("has_axe").initially(false);

  @Override
  public void declare(Vocabulary words) {
    words.goal("StockLogs").wants(LOGS.atLeast(3));
    words.action("fetchAxe").effect(AXE.set(true)).runs(waitFor(ofSeconds(1)));
    words.action("chop").requires(AXE.isTrue()).effect(LOGS.plus(1)).runs(waitFor(ofSeconds(3)));
  }

  public static void main(String[] args) {
    String yaml = "{identifier: cutter, goals: [StockLogs], actions: [fetchAxe, chop]}";
    Profiles profiles = Profiles.ofText("cutter.yaml", yaml);
    Engine engine = Engine.builder().domain(new Woodcutting()).profiles(profiles).build();
    Agent cutter = engine.attach(1, "cutter"); // 1 is your server's id for the entity
    for (int i = 0; i < 100; i++) {
      engine.tick(ofMillis(50)); // from the loop that you already have
    }
    System.out.println(cutter.explain());
  }
}
