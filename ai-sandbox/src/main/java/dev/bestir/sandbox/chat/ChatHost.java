package dev.bestir.sandbox.chat;

import static java.time.Duration.ofMillis;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.towntalk.TownTalkDomain;
import dev.bestir.tree.Detail;
import dev.bestir.world.Places;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The host of a chat: the built-in village, with the player at its well. */
final class ChatHost {
  static final Duration STEP = ofMillis(50);

  private static final int PURSE = 100;
  private static final int SECONDS_TO_WAKE = 30;

  /** The town numbers its own people from elsewhere. */
  private static final long PLAYER_IDENTITY = 1;

  private static final long PEDLAR_IDENTITY = 2;

  final Dialogue dialogue;
  final long player;

  private final TownScenario scenario;
  private final Town town;
  private final Person traveller;
  private final PrintWriter out;
  private String carried = "nothing";
  private int coins = PURSE;
  private @Nullable Person guide;

  ChatHost(long seed, PrintWriter out, Consumer<Dialogue.Builder> settings) {
    this.out = out;
    scenario =
        TownScenario.start(
            Setup.of(seed, 60, 0, Detail.FULL)
                .withTown(TownDomain.village(), false)
                .withDomain(new TownTalkDomain()));
    town = scenario.towns().all().get(0);
    while (now() < SECONDS_TO_WAKE * 1000) {
      scenario.step(STEP.toNanos());
    }
    stageTheft();
    traveller = arrive(town.sites("square").get(0), PLAYER_IDENTITY, "Traveller");
    traveller.setCount(Towns.COINS, PURSE);
    player = traveller.entity();
    Dialogue.Builder builder =
        Dialogue.builder(scenario.engine(), TownTalkDomain.host(scenario.engine(), this::spoke));
    settings.accept(builder);
    dialogue = builder.build();
  }

  /** Gives the village something to gossip about. Only those who see it know of it. */
  private void stageTheft() {
    Site larder = town.sites("larder").get(0);
    Person pedlar = arrive(larder, PEDLAR_IDENTITY, "A pedlar");
    larder.give(pedlar, "meat", 1);
    scenario.towns().witness(pedlar, "theft", larder);
    scenario.world().remove(pedlar.entity());
  }

  private Person arrive(Site site, long identity, String name) {
    long body =
        scenario
            .world()
            .spawn("villagers", Places.x(site.place()) + 1, 0, Places.z(site.place()) + 1);
    return scenario.towns().identify(body, identity, name);
  }

  long now() {
    return scenario.engine().now();
  }

  void step() {
    scenario.step(STEP.toNanos());
    followGuide();
    String pack = describeInventory();
    if (!pack.equals(carried)) {
      carried = pack;
      out.println("* You now carry " + pack + ".");
    }
    if (traveller.count(Towns.COINS) != coins) {
      coins = traveller.count(Towns.COINS);
      out.println("* You now have " + describePurse() + ".");
    }
    out.flush();
  }

  /** The player has no other way to walk, and so keeps beside whoever shows the way. */
  private void followGuide() {
    Person leader = guide;
    if (leader == null) {
      guide = town.residents().stream().filter(this::isLeading).findFirst().orElse(null);
    } else if (isLeading(leader)) {
      scenario.world().move(player, Places.x(leader.place()), 0, Places.z(leader.place()));
    } else {
      guide = null;
      Site nearest =
          Collections.min(
              town.sites(), Comparator.comparingDouble(site -> distanceTo(site.place())));
      out.println(
          "* You have followed " + leader.name() + ". Nearest to you: " + nearest.name() + ".");
    }
  }

  private boolean isLeading(Person resident) {
    Agent agent = scenario.engine().agent(resident.entity());
    return agent != null && TownTalkDomain.isLeading(agent);
  }

  String describePurse() {
    return TownTalkDomain.amount(traveller.count(Towns.COINS), Towns.COINS);
  }

  String describeInventory() {
    String goods =
        scenario.towns().goods().stream()
            .filter(good -> !good.equals(Towns.COINS) && traveller.count(good) > 0)
            .map(good -> TownTalkDomain.amount(traveller.count(good), good))
            .collect(Collectors.joining(", "));
    return goods.isEmpty() ? "nothing" : goods;
  }

  /** Returns the living villagers, the nearest first. */
  List<Agent> villagers() {
    return town.residents().stream()
        .filter(resident -> resident.place() != Key.NONE)
        .sorted(Comparator.comparingDouble(resident -> distanceTo(resident.place())))
        .map(resident -> scenario.engine().agent(resident.entity()))
        .filter(Objects::nonNull)
        .toList();
  }

  private double distanceTo(long place) {
    return traveller.place() == Key.NONE ? 0 : Places.distance(traveller.place(), place);
  }

  private void spoke(long speaker, long listener, String line) {
    out.println(
        nameOf(speaker) + (listener == player ? "" : ", to " + nameOf(listener)) + ": " + line);
  }

  String nameOf(long entity) {
    Person person = scenario.towns().personOf(entity);
    return person == null ? "" : person.name();
  }

  String tradeOf(long entity) {
    Person person = scenario.towns().personOf(entity);
    return person == null ? "" : person.trade();
  }
}
