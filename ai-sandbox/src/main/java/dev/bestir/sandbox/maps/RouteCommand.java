package dev.bestir.sandbox.maps;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code bestir route}: the shortest route for each trip of a Moving AI scenario file. */
@Command(name = "route", description = "Finds routes on a Moving AI map.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class RouteCommand implements Runnable {
  /** Room for every tile of the largest map. */
  private static final int TILES = (MapFile.MAX_SIDE / 32) * (MapFile.MAX_SIDE / 32);

  /** However many digits a file gives, only about six are significant. */
  private static final double TOLERANCE = 1e-5;

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "MAP", description = "A .map file.")
  Path map;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      required = true,
      description = "A .scen file of starts and goals on that map.")
  Path scenarios;

  @Option(names = "--json", description = "Print one JSON document.")
  boolean json;

  private record Answer(
      ScenarioTrip trip, RouteStatus status, double length, int waypoints, int steps) {
    boolean isFound() {
      return status == RouteStatus.FOUND;
    }

    boolean isAsStated() {
      double allowed = Math.max(trip.rounding(), TOLERANCE * length);
      return isFound() && Math.abs(length - trip.statedLength()) <= allowed;
    }

    String outcome() {
      return status.name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public void run() {
    FlatTerrain terrain = MapFile.read(map);
    Router router = new RouteMap(terrain).router(Abilities.WALKER);
    RouteSearch search = new RouteSearch(TILES);
    List<Answer> answers = new ArrayList<>();
    for (ScenarioTrip trip : ScenarioFile.read(scenarios, terrain)) {
      search.begin(router, trip.start(), trip.goal(), Integer.MAX_VALUE);
      if (search.finish() == RouteStatus.LIMIT) {
        throw new UnusableInputException(
            scenarios + ":" + trip.line() + ": the route is over the limit of 1,000,000 cells");
      }
      answers.add(
          new Answer(trip, search.status(), search.length(), search.waypoints(), search.steps()));
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(toJson(answers));
    } else {
      printTable(out, answers);
    }
  }

  private static ObjectNode toJson(List<Answer> answers) {
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    ArrayNode routes = document.putArray("routes");
    for (Answer answer : answers) {
      routes
          .addObject()
          .put("length", answer.isFound() ? Double.valueOf(answer.length()) : null)
          .put("outcome", answer.outcome())
          .put("waypoints", answer.waypoints())
          .put("steps", answer.steps());
    }
    return document;
  }

  private static void printTable(PrintWriter out, List<Answer> answers) {
    String columns = "%-14s %-14s %13s %12s %9s %8s%n";
    out.printf(columns, "start", "goal", "length", "stated", "waypoints", "steps");
    for (Answer answer : answers) {
      out.printf(
          Locale.ROOT,
          columns,
          place(answer.trip().start()),
          place(answer.trip().goal()),
          answer.isFound() ? decimal(answer.length()) : answer.outcome(),
          decimal(answer.trip().statedLength()),
          answer.waypoints(),
          answer.steps());
    }
    out.printf(
        Locale.ROOT,
        "%nTrips: %d. With a route: %d. Of the stated length: %d.%n",
        answers.size(),
        answers.stream().filter(Answer::isFound).count(),
        answers.stream().filter(Answer::isAsStated).count());
  }

  private static String place(long cell) {
    return "(" + Cells.x(cell) + ", " + Cells.z(cell) + ")";
  }

  private static String decimal(double length) {
    return String.format(Locale.ROOT, "%.3f", length);
  }
}
