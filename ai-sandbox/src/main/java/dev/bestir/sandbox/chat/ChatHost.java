package dev.bestir.sandbox.chat;

import static java.time.Duration.ofMillis;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Detail;
import dev.bestir.world.Places;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The host of a chat: one village, with the player at its well. */
final class ChatHost implements DialogueHost {
  static final Duration STEP = ofMillis(50);
  private static final int PLAYER_CAPACITY = 100;
  private static final int SECONDS_TO_WAKE = 30;

  final Dialogue dialogue;
  final long player;
  private final Village village;
  private final GridTown town;
  private final PrintWriter out;
  private String carried = "nothing";

  ChatHost(long seed, PrintWriter out, Consumer<Dialogue.Builder> settings) {
    this.out = out;
    village =
        Village.start(
            Setup.of(seed, 60, 0, Detail.FULL), Dialogue.domain(), new VillagerCapabilities());
    town = village.town();
    long well = town.place(town.site(0, Sites.Kind.SQUARE, 0));
    player = village.world().spawn("villagers", Places.x(well) + 1, 0, Places.z(well) + 1);
    town.addPerson(player, Key.NONE, "Traveller");
    town.setCapacity(player, PLAYER_CAPACITY);
    Dialogue.Builder builder = Dialogue.builder(village.engine(), this);
    settings.accept(builder);
    dialogue = builder.build();
    while (now() < SECONDS_TO_WAKE * 1000) {
      step();
    }
  }

  long now() {
    return village.engine().now();
  }

  void step() {
    village.step(STEP.toNanos());
    String pack = describeInventory();
    if (!pack.equals(carried)) {
      carried = pack;
      out.println("* You now carry " + pack + ".");
    }
    out.flush();
  }

  String describeInventory() {
    String goods =
        Stream.of(Good.values())
            .filter(good -> town.count(player, good) > 0)
            .map(good -> VillagerCapabilities.amount(town.count(player, good), good))
            .collect(Collectors.joining(", "));
    return goods.isEmpty() ? "nothing" : goods;
  }

  /** Returns the living villagers, the nearest first. */
  List<Agent> villagers() {
    List<Agent> villagers = new ArrayList<>();
    village
        .engine()
        .forEachAgent(
            entity -> {
              if (town.village(entity) != Key.NONE) {
                villagers.add(village.engine().agent(entity));
              }
            });
    villagers.sort(
        Comparator.comparingDouble(
            villager ->
                VillagerCapabilities.distance(
                    village.engine().context(), player, villager.entity())));
    return villagers;
  }

  @Override
  public void spoke(long speaker, long listener, String line) {
    out.println(
        nameOf(speaker) + (listener == player ? "" : ", to " + nameOf(listener)) + ": " + line);
  }

  @Override
  public String nameOf(long entity) {
    return town.nameOf(entity);
  }

  @Override
  public String motive(Agent npc, String goal) {
    // The dialogue says for itself that nothing else needs a loiterer.
    return goal.equals("Loiter") ? "" : village.motive(npc, goal);
  }
}
