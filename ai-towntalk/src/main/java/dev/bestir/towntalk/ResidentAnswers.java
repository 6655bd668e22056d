package dev.bestir.towntalk;

import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.Attitude;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The questions about the resident itself: who it is, how it feels, and what it has heard. */
final class ResidentAnswers {
  private static final int RUMOURS_TOLD = 2;

  /** A need is spoken of once it is this far from being met. */
  private static final double FELT = 50;

  private record Feeling(RealKey need, double met, String word) {}

  private static final List<Feeling> FEELINGS =
      List.of(
          new Feeling(Townsfolk.HUNGER, 0, "hungry"),
          new Feeling(Townsfolk.ENERGY, 100, "tired"),
          new Feeling(Townsfolk.WARMTH, 100, "cold"),
          new Feeling(Townsfolk.COMPANY, 100, "lonely"),
          new Feeling(Townsfolk.FUN, 100, "bored"));

  private ResidentAnswers() {}

  static List<Capability> all() {
    return List.of(
        question("name", "Your name.", (request, self) -> Outcome.done("I'm " + self.name() + "."))
            .aliases(QuestionPhrases.NAME),
        question("trade", "Your trade, and your job in hand.", ResidentAnswers::trade)
            .aliases(QuestionPhrases.TRADE)
            .example("what do you do?"),
        question("needs", "How you feel, and whether you need anything.", ResidentAnswers::needs)
            .aliases(QuestionPhrases.NEEDS),
        question("home", "Where you live.", ResidentAnswers::home).aliases(QuestionPhrases.HOME),
        question("news", "The rumours that you have heard.", ResidentAnswers::news)
            .aliases(QuestionPhrases.NEWS)
            .example("any news?"),
        question("opinion", "What you think of the player.", ResidentAnswers::opinion)
            .aliases(QuestionPhrases.OPINION));
  }

  private static Capability question(
      String name, String description, BiFunction<Request, Person, Outcome> code) {
    return Capability.question(
        name,
        description,
        request -> {
          RequestContext parties = RequestContext.of(request);
          return parties.actor().town() == null
              ? Outcome.refused("Ask a resident that.")
              : code.apply(request, parties.actor());
        });
  }

  private static Outcome trade(Request request, Person self) {
    return Outcome.done(
        "I'm "
            + TownWording.withArticle(self.trade())
            + "."
            + (self.job().isEmpty()
                ? ""
                : " I'm busy " + TownWording.doing(self.job()) + " just now."));
  }

  private static Outcome needs(Request request, Person self) {
    Context context = request.context();
    List<String> felt = new ArrayList<>();
    Map<String, Long> levels = new LinkedHashMap<>();
    for (Feeling feeling : FEELINGS) {
      double lack = Math.abs(context.get(feeling.need()) - feeling.met());
      levels.put(feeling.word(), Math.round(lack));
      if (lack >= FELT) {
        felt.add(feeling.word());
      }
    }
    return Outcome.answer(
            !felt.isEmpty(),
            felt.isEmpty()
                ? "I'm well, and want for nothing."
                : "I'm " + TownWording.list(felt) + ".")
        .withData(Map.of("out_of_100", levels));
  }

  private static Outcome home(Request request, Person self) {
    Site home = self.home();
    return home == null
        ? Outcome.answer(false, "I have no home.")
        : Outcome.done(
            "I live at "
                + TownWording.the(home)
                + (self.place() == Key.NONE
                    ? "."
                    : ", " + TownWording.bearing(self.place(), home.place()) + "."));
  }

  private static Outcome news(Request request, Person self) {
    List<Rumour> rumours = self.rumours();
    if (rumours.isEmpty()) {
      return Outcome.answer(false, "I've heard nothing worth telling.");
    }
    return Outcome.done(
            rumours.stream()
                .limit(RUMOURS_TOLD)
                .map(TownWording::retell)
                .collect(Collectors.joining(" ")))
        .withData(
            Map.of(
                "rumours",
                rumours.stream()
                    .map(rumour -> Map.of("text", rumour.text(), "seen", rumour.isWitnessed()))
                    .toList()));
  }

  private static Outcome opinion(Request request, Person self) {
    double opinion = self.opinionOf(RequestContext.of(request).asker());
    return Outcome.answer(
        opinion > 0,
        switch (Attitude.of(opinion)) {
          case FRIENDLY -> "I've heard good things of you.";
          case NEUTRAL -> "I've nothing against you.";
          case COLD -> "I've heard things about you that I don't like.";
          case HOSTILE -> "I know what you did, and I won't forget it.";
        });
  }

  /** Words a resident's goal, with the site that it is going to or is at. */
  static String describeGoal(Context npc, String goal) {
    Person self = Towns.of(npc).personOf(npc.entity());
    if (self == null || self.town() == null) {
      return "";
    }
    Site site = self.destination();
    String at = site == null ? "" : " at " + TownWording.the(site);
    return switch (goal) {
      case "EatMeal" -> "have a meal" + at;
      case "GetWarm" -> "warm up" + at;
      case "GetSleep" -> "sleep" + at;
      case "TakeShelter" -> "take shelter" + at;
      case "Work" ->
          "do my work"
              + (self.job().isEmpty() ? "" : " (" + TownWording.doing(self.job()) + ")")
              + at;
      case "Deliver" -> "leave my load" + at;
      case "FindCompany" -> "find company" + at;
      case "HaveFun" -> "enjoy myself" + at;
      case "HeedNoise" -> "see what made that noise";
      case "Idle" -> "pass the time";
      default -> "";
    };
  }
}
