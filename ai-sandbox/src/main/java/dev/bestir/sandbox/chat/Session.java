package dev.bestir.sandbox.chat;

import dev.bestir.engine.Agent;
import dev.bestir.sandbox.run.Clock;
import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the lines of a chat: speech for a villager, or a command that starts with a slash. */
final class Session {
  private static final String HELP =
      """
      Try:  what are you doing, and why?
            bring me three logs from the shed, then wait by the well
            if the bakery has 5 loaves, bring me two, otherwise go to the tavern
            stop
            let's play noughts and crosses
      Start a line with a name, as in "Maud, follow me", to talk to someone else.
      /who lists the villagers, /pack shows what you carry, /me give 2 logs to Maud acts yourself,
      /wait [SECONDS] skips time (by default until errands are done), and /quit ends.""";
  private static final Pattern ADDRESSED =
      Pattern.compile("(?:(?:hello|hi|hey),? )?@?(\\p{L}+)(.*)", Pattern.CASE_INSENSITIVE);
  private static final int LONGEST_WAIT_SECONDS = 3600;

  /** Long enough for a villager to make its move in a game. */
  private static final int TURN_SECONDS = 2;

  private final Visit visit;
  private final PrintWriter out;
  private final boolean hasModel;
  private final Set<Agent> spokenTo = new LinkedHashSet<>();
  private Agent listener;

  Session(Visit visit, PrintWriter out, boolean hasModel) {
    this.visit = visit;
    this.out = out;
    this.hasModel = hasModel;
    listener = visit.villagers().get(0);
    out.println("* You stand at the village well, on " + Clock.format(visit.now()) + ".");
    out.println(HELP);
    turnTo(listener);
    out.flush();
  }

  /**
   * Echoes and enters a line, and lets the village live until it has been answered. Returns false
   * to quit.
   */
  boolean takeTurn(String line) throws InterruptedException {
    if (line.isBlank()) {
      return true;
    }
    out.println("> " + line.replaceAll("[\\p{Cc}\\p{Cf}]", " ").strip());
    if (!enter(line)) {
      return false;
    }
    hearOut();
    pass(TURN_SECONDS, () -> true);
    return true;
  }

  /** Returns false to quit. */
  boolean enter(String typed) throws InterruptedException {
    String line = typed.strip();
    String[] parts = line.split("\\s+", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    switch (parts[0].toLowerCase(Locale.ROOT)) {
      case "" -> {}
      case "/quit", "/exit", "quit", "exit" -> {
        return false;
      }
      case "/help" -> out.println(HELP);
      case "/who" ->
          visit
              .villagers()
              .forEach(
                  each ->
                      out.println(
                          "* " + describe(each) + ": " + Objects.toString(each.goal(), "idle")));
      case "/pack" -> out.println("* You carry " + visit.pack() + ".");
      case "/me" -> out.println("* " + visit.dialogue.command(visit.player, rest).words());
      case "/wait" -> await(rest);
      default -> say(line);
    }
    return true;
  }

  private void say(String line) {
    if (line.startsWith("/")) {
      out.println("* There is no such command. /help lists them.");
      return;
    }
    Matcher addressed = ADDRESSED.matcher(line);
    String speech = line;
    Agent named = addressed.matches() ? named(addressed.group(1)) : null;
    if (named != null) {
      speech = addressed.group(2).replaceFirst("^[\\p{Punct}\\s]+", "");
      if (!named.equals(listener)) {
        turnTo(named);
      }
    }
    if (listener.state() != Agent.State.ACTIVE) {
      out.println("* They can't hear you any more. /who lists the others.");
    } else if (!visit.dialogue.say(
        visit.player, listener.entity(), speech.isEmpty() ? "hello" : speech)) {
      out.println("* That went unheard: a line is 1 to 280 characters, and at most 24 can wait.");
    }
  }

  private @Nullable Agent named(String name) {
    return visit.villagers().stream()
        .filter(each -> visit.nameOf(each.entity()).equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  private void turnTo(Agent villager) {
    listener = villager;
    spokenTo.add(villager);
    out.println("* You are talking to " + describe(villager) + ".");
  }

  private String describe(Agent villager) {
    return visit.nameOf(villager.entity()) + " the " + villager.archetype();
  }

  private void await(String seconds) throws InterruptedException {
    if (seconds.isEmpty()) {
      finishErrands();
    } else if (seconds.matches("\\d{1,4}") && Integer.parseInt(seconds) <= LONGEST_WAIT_SECONDS) {
      pass(Integer.parseInt(seconds), () -> true);
    } else {
      out.println("* /wait takes 0 to " + LONGEST_WAIT_SECONDS + " seconds.");
      return;
    }
    out.println("* It is " + Clock.format(visit.now()) + ".");
  }

  void finishErrands() throws InterruptedException {
    hearOut();
    pass(
        LONGEST_WAIT_SECONDS,
        () ->
            spokenTo.stream()
                .map(Agent::entity)
                .anyMatch(
                    npc ->
                        visit.dialogue.isWorking(npc)
                            || (visit.dialogue.isPlaying(npc)
                                && !visit.dialogue.isPlaying(visit.player))));
  }

  private void pass(int seconds, BooleanSupplier goOn) throws InterruptedException {
    long end = visit.now() + seconds * 1000L;
    while (visit.now() < end && goOn.getAsBoolean()) {
      visit.step();
    }
    hearOut();
  }

  /** A model's timeout is in game time, which therefore mustn't race while one is thinking. */
  private void hearOut() throws InterruptedException {
    while (visit.dialogue.isWaiting(visit.player)) {
      if (hasModel) {
        stepInRealTime();
      } else {
        visit.step();
      }
    }
  }

  void stepInRealTime() throws InterruptedException {
    Thread.sleep(Visit.STEP.toMillis());
    visit.step();
  }
}
