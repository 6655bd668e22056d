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

/** Handles the lines of a chat. Each is speech for a villager, or a command after a slash. */
final class ChatSession {
  private static final String HELP =
      """
      Try:  what are you doing, and why?
            any news?
            how much is bread?
            I'd like to buy two loaves
            take me to the tavern
            bring me three logs from the shed, then wait by the well
            if the bakery has 5 loaves, bring me two, otherwise go to the tavern
            stop
            let's play noughts and crosses
      Start a line with a name, as in "Maud, follow me", to talk to someone else.
      /who lists the villagers, /pack shows what you carry, /me give 2 logs to Maud acts yourself,
      /wait [SECONDS] skips time (by default until errands are done), and /quit ends.""";
  private static final Pattern ADDRESSED =
      Pattern.compile("(?:(?:hello|hi|hey),? )?@?(\\p{L}+)(.*)", Pattern.CASE_INSENSITIVE);
  private static final int MAX_WAIT_SECONDS = 3600;

  /** Long enough for a villager to make its move in a game. */
  private static final int TURN_SECONDS = 2;

  private final ChatHost host;
  private final PrintWriter out;
  private final boolean hasModel;
  private final Set<Agent> spokenTo = new LinkedHashSet<>();
  private Agent listener;

  ChatSession(ChatHost host, PrintWriter out, boolean hasModel) {
    this.host = host;
    this.out = out;
    this.hasModel = hasModel;
    listener = host.villagers().get(0);
    out.println("* You stand at the village well, on " + Clock.format(host.now()) + ".");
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
    awaitReply();
    advance(TURN_SECONDS, () -> true);
    return true;
  }

  /** Returns false to quit. */
  boolean enter(String typed) throws InterruptedException {
    String line = typed.strip();
    String[] parts = line.split("\\s+", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    switch (parts[0].toLowerCase(Locale.ROOT)) {
      case "" -> {}
      case "/quit", "/exit" -> {
        return false;
      }
      case "quit", "exit" -> {
        // With more words it is speech, as in "quit following me".
        if (!rest.isEmpty()) {
          say(line);
        }
        return !rest.isEmpty();
      }
      case "/help" -> out.println(HELP);
      case "/who" ->
          host.villagers()
              .forEach(
                  each ->
                      out.println(
                          "* " + describe(each) + ": " + Objects.toString(each.goal(), "idle")));
      case "/pack" ->
          out.println(
              "* You carry "
                  + host.describeInventory()
                  + ". You have "
                  + host.describePurse()
                  + ".");
      case "/me" -> out.println("* " + host.dialogue.command(host.player, rest).words());
      case "/wait" -> skipTime(rest);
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
    } else if (!host.dialogue.say(
        host.player, listener.entity(), speech.isEmpty() ? "hello" : speech)) {
      out.println("* That went unheard: a line is 1 to 280 characters, and at most 24 can wait.");
    }
  }

  private @Nullable Agent named(String name) {
    return host.villagers().stream()
        .filter(each -> host.nameOf(each.entity()).equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  private void turnTo(Agent villager) {
    listener = villager;
    spokenTo.add(villager);
    out.println("* You are talking to " + describe(villager) + ".");
  }

  private String describe(Agent villager) {
    return host.nameOf(villager.entity()) + " the " + host.tradeOf(villager.entity());
  }

  private void skipTime(String seconds) throws InterruptedException {
    if (seconds.isEmpty()) {
      awaitOrders();
    } else if (seconds.matches("\\d{1,4}") && Integer.parseInt(seconds) <= MAX_WAIT_SECONDS) {
      advance(Integer.parseInt(seconds), () -> true);
    } else {
      out.println("* /wait takes 0 to " + MAX_WAIT_SECONDS + " seconds.");
      return;
    }
    out.println("* It is " + Clock.format(host.now()) + ".");
  }

  void awaitOrders() throws InterruptedException {
    awaitReply();
    advance(
        MAX_WAIT_SECONDS,
        () ->
            spokenTo.stream()
                .map(Agent::entity)
                .anyMatch(
                    npc ->
                        host.dialogue.isWorking(npc)
                            || (host.dialogue.isPlaying(npc)
                                && !host.dialogue.isPlaying(host.player))));
  }

  private void advance(int seconds, BooleanSupplier goOn) throws InterruptedException {
    long end = host.now() + seconds * 1000L;
    while (host.now() < end && goOn.getAsBoolean()) {
      host.step();
    }
    awaitReply();
  }

  /** A model's timeout is in game time, so the game runs in real time while a model is asked. */
  private void awaitReply() throws InterruptedException {
    while (host.dialogue.isWaiting(host.player)) {
      if (hasModel) {
        stepInRealTime();
      } else {
        host.step();
      }
    }
  }

  void stepInRealTime() throws InterruptedException {
    Thread.sleep(ChatHost.STEP.toMillis());
    host.step();
  }
}
