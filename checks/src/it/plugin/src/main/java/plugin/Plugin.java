package plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.creatures.Creatures;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.Outcome;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Order;
import dev.bestir.inspector.Inspector;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.Proxy;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Does what needs a resource or a library in each module, and says what came of it. */
public final class Plugin implements Callable<List<String>> {
  private final List<String> report = new ArrayList<>();

  public static void main(String[] arguments) throws IOException {
    new Plugin().call().forEach(System.out::println);
  }

  @Override
  public List<String> call() throws IOException {
    inspect(village());
    talk();
    return report;
  }

  private Engine village() {
    GridWorld world = new GridWorld(new FlatTerrain(64, 64));
    GridTown town = new GridTown(world, ofSeconds(50));
    Engine engine =
        Engine.builder()
            .domain(new Creatures())
            .domain(new Townsfolk())
            .profiles(Creatures.profiles())
            .profiles(Townsfolk.profiles())
            .profiles(Profiles.onClasspath(Plugin.class, "profiles"))
            .host(world)
            .host(town)
            .strict()
            .build();
    world.connect(engine);
    town.connect(engine);
    int village = town.addVillage();
    town.addSite(village, Sites.Kind.GROVE, "copse", 30.5, 0, 10.5);
    long shed = town.addSite(village, Sites.Kind.STORE, "woodshed", 12.5, 0, 10.5);
    town.setPolicy(shed, Good.WOOD, StockPolicy.upTo(40));
    town.addPerson(world.spawnAgent("woodcutter", 10.5, 0, 10.5).entity(), village, "Bram");
    world.spawnAgent("fox", 58, 0, 58);
    world.spawnAgent("passive_wanderer", 55, 0, 55);

    engine.setCalendar(0, 9);
    for (int tick = 0; tick < 1200; tick++) {
      town.tick();
      engine.tick(ofMillis(50));
    }
    report.add("wood was stored: " + (town.count(shed, Good.WOOD) > 0));
    report.add("loaded exactly: " + engine.load(engine.save()).isExact());
    report.add("digest: " + engine.digest());
    return engine;
  }

  private void inspect(Engine engine) throws IOException {
    try (Inspector inspector = Inspector.start(engine);
        InputStream page = open(inspector, "");
        BufferedReader events =
            new BufferedReader(new InputStreamReader(open(inspector, "events"), UTF_8))) {
      report.add("page: " + new String(page.readAllBytes(), UTF_8).contains("main.js"));
      report.add("events: " + events.lines().anyMatch(line -> line.startsWith("data:")));
    }
  }

  private static InputStream open(Inspector inspector, String path) throws IOException {
    URLConnection connection = inspector.uri().resolve(path).toURL().openConnection(Proxy.NO_PROXY);
    connection.setReadTimeout(60_000);
    return connection.getInputStream();
  }

  private void talk() {
    Engine engine =
        Engine.builder()
            .domain(Domain.of("inn", Plugin::declareInn))
            .domain(Dialogue.domain())
            .profiles(Profiles.ofText("keeper.yaml", "{identifier: keeper, goals: [Polish]}"))
            .strict()
            .build();
    Dialogue dialogue =
        Dialogue.builder(engine, (speaker, listener, line) -> report.add("said: " + line)).build();
    engine.attach(1, "keeper");
    dialogue.say(100, 1, "Serve me, please");
    for (int tick = 0; tick < 100; tick++) {
      engine.tick(ofMillis(50));
    }
  }

  private static void declareInn(Vocabulary words) {
    words.goal("Polish").runs(Trees.waitFor(ofSeconds(5)));
    words.action("pour").byOrderOnly().runs(Trees.waitFor(ofSeconds(2)));
    words.contributes(
        Capability.SERVICE,
        Capability.deed(
            "serve",
            "Pour a drink.",
            request -> Outcome.order(Order.plan(Order.Step.of("pour")), "Coming up.")));
  }
}
