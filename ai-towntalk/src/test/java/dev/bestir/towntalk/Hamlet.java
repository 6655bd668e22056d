package dev.bestir.towntalk;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Outcome;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A town with four residents and a player at its middle. It records all that is said and used. */
final class Hamlet implements DialogueHost {
  /** Copies of one builder share what it compiles. */
  private static final Map<String, EngineBuilder> BUILDERS =
      Map.of("village", builder(TownDomain.village()), "port", builder(TownDomain.port()));

  final GridWorld world = new GridWorld(new FlatTerrain(160, 128));
  final Engine engine;
  final Dialogue dialogue;
  final Towns towns;
  final Town town;
  final Person maud;
  final Person player;
  final List<String> said = new ArrayList<>();
  final List<Use> uses = new ArrayList<>();

  record Use(String capability, Map<String, String> arguments, Outcome outcome) {}

  Hamlet() {
    this(settings -> {});
  }

  Hamlet(Consumer<Dialogue.Builder> settings) {
    this("village", List.of("farmer", "baker", "woodcutter", "idler"), settings);
  }

  Hamlet(String layout, List<String> trades, Consumer<Dialogue.Builder> settings) {
    engine = BUILDERS.get(layout).copy().host(world).build();
    world.connect(engine);
    engine.setCalendar(0, 9.5);
    towns = Towns.of(engine.context());
    town = towns.found(layout, Places.of(0, 0, 0));
    List<String> names = List.of("Maud", "Edda", "Osric", "Wulf");
    for (int i = 0; i < trades.size(); i++) {
      long body = world.spawnAgent("resident", 65 + 3 * i, 0, 63).entity();
      town.settle(towns.identify(body, 10 + i, names.get(i)), trades.get(i));
    }
    maud = town.residents().get(0);
    player = towns.identify(world.spawn("", 64, 0, 63), 1, "Ash");
    world.setObserver(player.entity(), true);
    player.setCount(Towns.COINS, 200);
    Dialogue.Builder builder = Dialogue.builder(engine, TownTalkDomain.host(engine, this));
    settings.accept(builder);
    dialogue = builder.build();
    pass(1);
  }

  @Override
  public void spoke(long speaker, long listener, String line) {
    said.add(line);
  }

  @Override
  public void used(
      long asker, long actor, String capability, Map<String, String> arguments, Outcome outcome) {
    uses.add(new Use(capability, Map.copyOf(arguments), outcome));
  }

  void pass(double seconds) {
    for (int i = 0; i < seconds * 4; i++) {
      engine.tick(ofMillis(250));
    }
  }

  /** Says the line to Maud, and returns her last line in answer. */
  String ask(String line) {
    said.clear();
    uses.clear();
    assertThat(dialogue.say(player.entity(), maud.entity(), line)).isTrue();
    do {
      pass(0.25);
    } while (dialogue.isWaiting(player.entity()));
    return said.isEmpty() ? "" : said.get(said.size() - 1);
  }

  boolean isWorking() {
    return dialogue.isWorking(maud.entity());
  }

  /** Lets Maud finish, for two minutes at most. */
  void finish() {
    for (int tick = 0; tick < 480 && isWorking(); tick++) {
      pass(0.25);
    }
  }

  Site site(String kind) {
    return town.sites(kind).get(0);
  }

  double distanceToMaud(long place) {
    return Places.distance(maud.place(), place);
  }

  private static EngineBuilder builder(Profiles town) {
    return Engine.builder()
        .domain(new TownDomain())
        .domain(new TownTalkDomain())
        .profiles(TownDomain.profiles().and(town))
        .strict();
  }
}
