package dev.bestir.dialogue.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.Suggestions;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.workflow.StatusReporter;
import java.util.List;

/** The capabilities that every NPC has, unless the host forbids them. */
final class BuiltInCapabilities {
  private static final int EXAMPLES_IN_HELP = 4;

  private BuiltInCapabilities() {}

  static List<Capability> of(
      StatusReporter status, CapabilityCatalog catalog, MatchRunner matches, List<Game> games) {
    Capability report =
        Capability.question(
                "report",
                "Say what you are doing, and why.",
                request -> Outcome.done(status.describe(requireNonNull(request.agent()))))
            .aliases(
                "what are you doing",
                "what were you doing",
                "what you are doing",
                "what are you up to",
                "where are you going",
                "where you going",
                "where are you off",
                "where you off",
                "where are you headed",
                "where you headed",
                "where are you heading",
                "where were you going",
                "where to",
                "what you doing",
                "what you up to",
                "what are you working on",
                "you busy",
                "wyd",
                "what ... you ... doing",
                "what ... you ... up to",
                "what ... you ... working on",
                "what ... you ... busy",
                "what ... you about",
                "keeping you busy",
                "keeps you busy",
                "occupies you",
                "your ... task",
                "your ... errand",
                "what errand",
                "what task",
                "your plan",
                "the plan",
                "your plans",
                "you doing now",
                "you doing anything",
                "you in the middle of",
                "what you do now",
                "what do you do now",
                "doing what",
                "what are you on with",
                "on your plate",
                "your agenda",
                "are you busy",
                "are you up to",
                "are you working on",
                "what are you at",
                "why",
                "status")
            .offeredWhen(request -> request.agent() != null);
    Capability help =
        Capability.question(
                "help",
                "Say what you can be asked for.",
                request -> Outcome.done(help(catalog.advertised(request), request)))
            .aliases(
                "what can you do",
                "what you can do",
                "what can I ask",
                "what can I say",
                "what else can you do",
                "commands",
                "options",
                "instructions",
                "what ... can you do",
                "what ... I can ask",
                "what ... can I ask",
                "what ... I can say",
                "what ... I ... tell you",
                "what ... you able to",
                "what ... you capable",
                "what ... you good for",
                "what ... you good at",
                "you good for",
                "what use are you",
                "what ... you ... help",
                "how ... you help",
                "how ... you ... assist",
                "what ... you ... do for me",
                "what ... services",
                "your services",
                "your abilities",
                "your skills",
                "your capabilities",
                "how does this work",
                "how do I use",
                "how ... talk to you",
                "how ... talk with you",
                "what ... you understand",
                "what should I say",
                "what do I say",
                "what do I do",
                "what ... ask you",
                "what ... orders",
                "I need help",
                "things you can do",
                "what ... get you to do",
                "what ... make you do",
                "what ... you know how",
                "what ... tell you to do",
                "how ... order you",
                "how do you work",
                "what ... I supposed to",
                "what ... you be used for",
                "what ... jobs can you",
                "what ... tasks",
                "tutorial",
                "controls");
    return games.isEmpty() ? List.of(report, help) : List.of(report, help, play(matches, games));
  }

  private static Capability play(MatchRunner matches, List<Game> games) {
    Topic known =
        Topic.of(
            "game",
            (request, names) -> {
              for (int i = 0; i < games.size(); i++) {
                for (String name : games.get(i).names()) {
                  names.accept(name, i);
                }
              }
            });
    Argument game =
        games.size() == 1
            ? Argument.oneOf("game", known).optional()
            : Argument.oneOf("game", known);
    return Capability.deed(
            "play",
            "Start a game against the player.",
            request -> {
              Game chosen = games.get(request.has(game) ? request.number(game) : 0);
              return matches.start(chosen.names().get(0), request.asker(), request.actor());
            })
        .aliases(
            "I want to play",
            "want to play",
            "do you want to play",
            "would you like to play",
            "can we play",
            "shall we play",
            "fancy a game",
            "up for a game",
            "how about a game",
            "care for a game",
            "want a game",
            "have a game",
            "fancy a ... game",
            "fancy a round",
            "up for a ... game",
            "up for a round",
            "you up for a game",
            "are you up for a game",
            "how about a ... game",
            "how about a round",
            "care for a ... game",
            "care for a round",
            "care to play",
            "would you care to play",
            "would you care for a game",
            "would you like a game",
            "do you want a game",
            "do you fancy a game",
            "you want to play",
            "time for a game",
            "shall we have a game",
            "can we have a game",
            "start a game",
            "I want a game",
            "I want a rematch",
            "rematch",
            "I challenge you",
            "I want to challenge you",
            "I want to tempt you to a game",
            "I want to tempt you to a round",
            "I want to interest you in a game")
        .takes(game)
        .offeredWhen(request -> request.actor() != request.asker());
  }

  /** Lists the capabilities by name. Questions that have examples are shown by a few of those. */
  private static String help(List<CapabilitySpec> offered, Request request) {
    List<String> examples =
        Suggestions.after(
            "", offered.stream().filter(CapabilitySpec::isQuestion).toList(), request);
    List<String> names =
        offered.stream()
            .filter(each -> examples.isEmpty() || !each.isQuestion())
            .map(each -> Phrasing.spoken(each.name()))
            .toList();
    return ((names.isEmpty() ? "" : "You can ask me to " + Phrasing.either(names) + ". ")
        + (examples.isEmpty()
            ? ""
            : "Or ask " + Phrasing.either(examples.stream().limit(EXAMPLES_IN_HELP).toList())));
  }
}
